//go:build unix

package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"shufflescope/static"
)

func TestLicensesNamesEveryLinkedModule(t *testing.T) {
	printed := shufflescope(t, "licenses").want(0, "Graphviz 12", "Eclipse Public License", "Expat", "@codemirror/view", "SIL OPEN FONT LICENSE", "UNICODE LICENSE")
	build, _ := debug.ReadBuildInfo()
	if len(build.Deps) == 0 {
		t.Fatal("the binary names no modules")
	}
	for _, module := range build.Deps {
		printed.want(0, "\n"+module.Path+" "+module.Version+"\n")
	}
	for _, private := range []string{must(filepath.Abs("../..")) + "/", "node_modules", "pkg/mod"} {
		if strings.Contains(printed.stdout, private) {
			t.Errorf("the notices hold %q", private)
		}
	}
}

// recordingGo writes down how it was asked to build, since a real build takes minutes.
const recordingGo = `#!/bin/sh
[ "$1" = build ] || exec '%s' "$@"
asked="$GOOS $*"
while [ "$1" != -o ]; do shift; done
mkdir -p "$(dirname "$2")" && echo "$asked" >"$2"
`

func TestTheSourceArchiveInstallsWithItsVersion(t *testing.T) {
	top := t.TempDir()
	write(top, "tools/go", fmt.Sprintf(recordingGo, must(exec.LookPath("go"))))
	for _, name := range []string{"Makefile", ".ci/need", ".gitignore", "README.md", "docs/guide.md", "static/dist/notices/all.txt"} {
		write(top, "clone/"+name, string(must(os.ReadFile("../../"+name))))
	}
	shell := func(script string) string {
		command := exec.CommandContext(t.Context(), "sh", "-ec", script)
		command.Dir = top
		command.Env = []string{"PATH=" + top + "/tools:" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME"), "GIT_CONFIG_GLOBAL=" + os.DevNull, "GOBIN=" + top + "/my bin"}
		said, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", script, err, said)
		}
		return string(said)
	}
	shell(`cd clone; git init; git add .; git -c user.name=test -c user.email=test commit -m test; git tag v1.2.3; make dist PLATFORMS=darwin-arm64`)

	const release = "shufflescope-v1.2.3"
	var sums string
	for _, name := range []string{release + "-darwin-arm64.tar.gz", release + "-source.tar.gz"} {
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(top+"/clone/dist/"+name))), name)
		shell("tar -xzf clone/dist/" + name)
	}
	shell("make -C " + release + " install")
	for file, want := range map[string]string{
		"clone/dist/SHA256SUMS":                           sums,
		release + "-darwin-arm64/shufflescope":            "darwin build",
		release + "-darwin-arm64/THIRD-PARTY-NOTICES.txt": static.Notices("all"),
		"my bin/shufflescope":                             "-X main.version=v1.2.3 ",
	} {
		if got := string(must(os.ReadFile(filepath.Join(top, file)))); !strings.Contains(got, want) {
			t.Errorf("%s holds %.300q, without %.300q", file, got, want)
		}
	}
}
