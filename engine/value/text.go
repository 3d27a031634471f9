package value

// CheckText throws a limit if a string of so many bytes would be too long. It is called before the string is made.
func CheckText(bytes int) {
	if bytes > MaxText || bytes < 0 {
		panic(OverLimit("a string would be longer than the limit of {{.maxText}} MB", "maxText", MaxText>>20).WithHint("Use less data."))
	}
}
