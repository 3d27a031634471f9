package notices

import (
	"embed"
	"fmt"
	"slices"
)

//go:embed texts
var licences embed.FS

func licence(name string) string {
	text, err := licences.ReadFile("texts/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	return tidy(string(text))
}

func under(name, notice string, licenceNames ...string) work {
	w := work{name: name, texts: []string{notice}}
	for _, name := range licenceNames {
		w.texts = append(w.texts, licence(name))
	}
	return w
}

// builtIn comes with Go, or is in our own sources.
var builtIn = []work{
	under("Go", "The runtime and standard library of Go (https://go.dev).", "go"),
	under("Unicode data", "Character tables and locale data, in Go and in the modules that handle text.", "unicode"),
	under("IANA Time Zone Database", "It is in the public domain (https://www.iana.org/time-zones)."),
	under("Apache Spark", `Shufflescope repeats the names and defaults of Spark's settings, and the wording of its errors and plans.
Copyright 2014 and onwards The Apache Software Foundation.
This product includes software developed at The Apache Software Foundation (https://www.apache.org/).
Apache Spark is a trademark of the Foundation, which does not endorse Shufflescope.`, "apache-2.0"),
}

// contents is what one version of a module or package holds without a licence file for it.
type contents struct {
	version string
	parts   []work
}

var within = map[string]contents{
	// Its internal/wasm/build says what is compiled in.
	"github.com/goccy/go-graphviz": {"v0.2.10", []work{
		graphviz("12.1.2", "epl-1.0"),
		expat("2.6.3"),
		musl,
		under("wasi-libc", "Copyright (c) the wasi-libc contributors. Of its licences, the MIT licence is chosen.", "mit"),
		under("cloudlibc", "Copyright (c) 2015-2017 Nuxi (https://nuxi.nl/) and contributors.", "bsd-2-clause"),
	}},
	"github.com/golang/freetype": {"v0.0.0-20170609003504-e2365dfdc4a0", []work{
		under("FreeType", `This software is based in part on the work of the FreeType Team.
Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
Of Freetype-Go's two licences, the FreeType License is chosen.`, "freetype"),
	}},
	"golang.org/x/image": {"v0.21.0", []work{
		under("Go Regular", "A font, in golang.org/x/image/font/gofont.", "go-fonts"),
	}},
	// Its lib/provenance.json says what is compiled in.
	"@viz-js/viz": {"3.31.0", []work{
		under("Viz.js 3.31.0", "Copyright (c) Michael Daines.", "mit"),
		graphviz("16.1.0", "epl-2.0"),
		expat("2.8.5"),
		musl,
		under("Emscripten", "Copyright (c) 2010-2014 Emscripten authors. Of its licences, the MIT licence is chosen.\nParts are copyright Joyent, Inc. and other Node contributors.", "mit"),
	}},
	"xz-decompress": {"0.2.3", []work{
		under("xz-decompress, xzwasm and walloc", "Copyright (c) Tim Perry. Copyright (c) Steve Sanderson. Copyright (c) 2020 Igalia, S.L.", "mit"),
	}},
}

var musl = under("musl", "Copyright (c) 2005-2020 Rich Felker, et al.", "mit")

func graphviz(version, terms string) work {
	return under("Graphviz "+version, `Copyright (c) AT&T Intellectual Property and the Graphviz authors. It is compiled to WebAssembly.
Its source is available under the Eclipse Public License at https://gitlab.com/graphviz/graphviz/-/tree/`+version+`
Its contributors give no warranty of any kind, and are not liable for any damages.
Any terms that differ from that licence are not theirs.`, terms, "graphviz-parts")
}

func expat(version string) work {
	return under("Expat "+version, "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper.\nCopyright (c) Expat maintainers.", "mit")
}

// withParts puts each work's parts after it. It fails where someone has to look at a new package or version.
func withParts(works []work) ([]work, error) {
	var all []work
	for _, w := range works {
		held, known := within[w.name]
		switch {
		case known && held.version != w.version:
			return nil, fmt.Errorf("%s was %s: see what it holds now, and say so in static/bundle/notices/within.go", w.title(), held.version)
		case !known && len(w.texts) == 0:
			return nil, fmt.Errorf("%s has no licence file: give its terms in static/bundle/notices/within.go", w.title())
		}
		for _, next := range append([]work{w}, held.parts...) {
			if len(next.texts) > 0 && !slices.ContainsFunc(all, func(earlier work) bool { return earlier.title() == next.title() }) {
				all = append(all, next)
			}
		}
	}
	return all, nil
}
