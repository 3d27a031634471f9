package functions

import (
	"path"
	"slices"
	"strings"
)

// Lacking returns the names of Spark's functions that are not declared here. A * stands for any letters.
func Lacking() []string { return strings.Fields(lacking) }

// lacks reports whether Spark has a function that is not declared here.
func lacks(name string) bool {
	return slices.ContainsFunc(Lacking(), func(entry string) bool {
		matches, _ := path.Match(entry, name)
		return matches
	})
}

const lacking = `approx_top_k* hll_* input_file_block* kll_* st_* theta_* xpath* aes_decrypt aes_encrypt collate collation
count_min_sketch current_time current_user from_xml histogram_numeric is_variant_null java_method make_interval
make_time parse_json reflect schema_of_variant schema_of_variant_agg schema_of_xml sentences session_user session_window
time_diff time_trunc to_time to_variant_object to_xml try_aes_decrypt try_make_interval try_parse_json try_reflect
try_to_time try_variant_get user variant_get version`
