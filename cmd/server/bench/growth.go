//go:build linux

package main

import (
	"embed"
	"fmt"
	"regexp"
	"strconv"
)

// Each of these programs has its size in a line "N = …". The loops ask for work that grows as its square, on Spark too.
//
//go:embed growth
var growing embed.FS

var sizeLine = regexp.MustCompile(`(?m)^N = (\d+)$`)

func measureGrowth(binary string) {
	for _, file := range must(growing.ReadDir("growth")) {
		program := string(must(growing.ReadFile("growth/" + file.Name())))
		size := must(strconv.Atoi(sizeLine.FindStringSubmatch(program)[1]))
		large := costOfProgram(binary, program)
		small := costOfProgram(binary, sizeLine.ReplaceAllString(program, fmt.Sprint("N = ", size/10)))
		fmt.Printf("  %s at %d takes %v, %.0f× the time of a tenth, and prints %d KB\n", file.Name(), size, large, large.seconds/small.seconds, len(large.output)>>10)
	}
}
