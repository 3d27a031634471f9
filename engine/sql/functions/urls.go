package functions

import (
	"net/url"
	"strings"

	"shufflescope/engine/sql/expr"
)

func init() {
	declare("url_encode(str)", "Text as a web form sends it.", `"name"`, typed("string -> string?", func(v values) any {
		return strings.NewReplacer("%2A", "*", "~", "%7E").Replace(url.QueryEscape(v.text(0)))
	}))
	declare("url_decode(str)", "The inverse of url_encode.", `F.lit("a+b%21")`, typed("string -> string?", func(v values) any {
		text, err := url.QueryUnescape(v.text(0))
		if err != nil {
			panic(failure("IllegalArgumentException", "CANNOT_DECODE_URL", "'%s' has a %% without two hexadecimal digits.", v[0]))
		}
		return text
	}))
	declare("try_url_decode(str)", "Like url_decode, but NULL for text that it cannot read.", `F.lit("100%")`, orNull(Find("url_decode").build))
	declare("parse_url(url, partToExtract, key=None)", "A part of a URL, such as its HOST, PATH or QUERY, or one key's value in the query.",
		`F.lit("https://example.org/a?b=1"), F.lit("HOST")`, parseURL)
	declare("try_parse_url(url, partToExtract, key=None)", "Like parse_url, but NULL for text that is no URL.", `"name", F.lit("HOST")`, forgiving(parseURL))
}

func parseURL(c *Call) expr.Expr {
	fail := c.onBadValue()
	return c.shaped("string -> string?", true, func(v values) any {
		u, err := url.Parse(v.text(0))
		if err != nil || strings.Contains(v.text(0), " ") {
			return fail(failure("IllegalArgumentException", "INVALID_URL", "'%s' is not a valid URL.", v[0]))
		}
		return partOfURL(u, v)
	})
}

func partOfURL(u *url.URL, v values) any {
	if len(v) > 2 {
		for pair := range strings.SplitSeq(u.RawQuery, "&") {
			if held, ok := strings.CutPrefix(pair, v.text(2)+"="); ok && v[1] == "QUERY" {
				return held
			}
		}
		return nil
	}
	parts := map[string]string{
		"PROTOCOL": u.Scheme, "HOST": u.Hostname(), "PATH": u.EscapedPath(), "QUERY": u.RawQuery, "REF": u.EscapedFragment(), "USERINFO": u.User.String(),
		"FILE": strings.TrimSuffix(u.EscapedPath()+"?"+u.RawQuery, "?"), "AUTHORITY": strings.TrimPrefix(u.User.String()+"@"+u.Host, "@"),
	}
	if part := parts[v.text(1)]; part != "" || v[1] == "PATH" || v[1] == "FILE" {
		return part
	}
	return nil
}
