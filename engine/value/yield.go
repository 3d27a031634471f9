//go:build !js

package value

// Yield stands wherever a run can go on long or nest deep. Only a browser needs it: see yield_js.go.
func Yield() {}
