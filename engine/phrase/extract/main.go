// Command extract writes the English catalog from the project's phrases, and
// fails where a phrase is filled by other names than those of its gaps.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/tools/go/packages"

	"shufflescope/engine/phrase"
)

func main() {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, "shufflescope/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		log.Fatal("the project does not compile: ", err)
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	var catalog bytes.Buffer
	encoder, written := jsontext.NewEncoder(&catalog, jsontext.Multiline(true)), map[phrase.Phrase]bool{"": true}
	faults := []error{encoder.WriteToken(jsontext.BeginObject)}
	for _, p := range loaded {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				if text, ok := phraseOf(p, node); ok && !written[text] {
					written[text] = true
					faults = append(faults, encoder.WriteToken(jsontext.String(text.ID())), encoder.WriteToken(jsontext.String(string(text))))
				} else if call, ok := node.(*ast.CallExpr); ok {
					faults = append(faults, checkNames(p, call))
				}
			}
		}
	}
	if err := errors.Join(append(faults, encoder.WriteToken(jsontext.EndObject), os.WriteFile("catalog/en.json", catalog.Bytes(), 0o644))...); err != nil {
		log.Fatal(err)
	}
}

func isPhrase(t types.Type) bool {
	return t != nil && types.Unalias(t).String() == "shufflescope/engine/phrase.Phrase"
}

func phraseOf(p *packages.Package, node ast.Node) (phrase.Phrase, bool) {
	expression, _ := node.(ast.Expr)
	if typed := p.TypesInfo.Types[expression]; typed.Value != nil && isPhrase(typed.Type) {
		return phrase.Phrase(constant.StringVal(typed.Value)), true
	}
	return "", false
}

var gap = regexp.MustCompile(`\{\{(?:\w+ )?\.(\w+)`)

// checkNames looks at a phrase's With, and at any function that ends in a phrase and its arguments.
func checkNames(p *packages.Package, call *ast.CallExpr) error {
	signature, _ := p.TypesInfo.TypeOf(call.Fun).(*types.Signature)
	if signature == nil || !signature.Variadic() || call.Ellipsis.IsValid() {
		return nil
	}
	fixed := signature.Params().Len() - 1
	var filled ast.Expr
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && isPhrase(p.TypesInfo.TypeOf(method.X)) {
		filled = method.X
	} else if fixed > 0 && isPhrase(signature.Params().At(fixed-1).Type()) && signature.Params().At(fixed).Type().String() == "[]any" {
		filled = call.Args[fixed-1]
	} else {
		return nil
	}
	var given, gaps []string
	for pair := range slices.Chunk(call.Args[fixed:], 2) {
		name := p.TypesInfo.Types[pair[0]].Value
		if len(pair) < 2 || name == nil || name.Kind() != constant.String {
			return fmt.Errorf("%s: a phrase takes names and values in turn", p.Fset.Position(call.Pos()))
		}
		given = append(given, constant.StringVal(name))
	}
	text, known := phraseOf(p, filled)
	for _, match := range gap.FindAllStringSubmatch(string(text), -1) {
		gaps = append(gaps, match[1])
	}
	slices.Sort(given)
	if slices.Sort(gaps); known && !slices.Equal(given, slices.Compact(gaps)) {
		return fmt.Errorf("%s: %q is given %q", p.Fset.Position(call.Pos()), string(text), given)
	}
	return nil
}
