# String functions, patterns and formats at their edges.
import re

EXPRESSIONS = r"""
upper('straße'), lower('ÉCOLE'), initcap('hELLO wORLD o''neil a-b'), length('héé '), length(123), reverse('añb'), ascii(''), chr(65), char(321)
substring('hello', 0, 2), substring('hello', -3), substring('hello', -7, 3), substr('hello', 9), substring('hello' from 2 for 2), substr(12345, 2, 2), left('abc', -1), right('abc', 5), right('abc', 0)
concat('a', null), concat('a', 1, 2.5), concat(), 'a' || 'b' || 1, concat_ws('-', null, 'a', array('b', null), 1), concat_ws(null, 'a'), concat(array(1), array(2.5))
trim('  a  '), ltrim('  a'), rtrim('a  '), trim(both 'x' from 'xax'), trim(leading 'x' from 'xax'), btrim('xyaxy', 'yx'), length(trim('\ta\t'))
lpad('abc', 2, '*'), lpad('a', 6, 'xy'), rpad('a', 3), lpad('a', 3, ''), lpad(7, 3, 0), repeat('ab', -1), space(2)
split('a,b,,', ','), split('a1b22c', '[0-9]+'), split('abc', ''), split('', ','), split('a,b,c', ',', 2), split('a.b', '.'), split('a|b', '|'), split(' a  b', '\\s+'), split('a|b', '\\|'), split('', '')
'a' rlike '('
split_part('a,b', ',', 3), split_part('a,b', ',', -1), substring_index('a.b.c', '.', 2), substring_index('a.b.c', '.', -5), substring_index('a.b', '.', 0)
split_part('a,b', ',', 0)
instr('héllo', 'l'), instr('a', ''), locate('l', 'hello', 4), locate('l', 'hello', 0), position('l' in 'hello'), find_in_set('b', 'a,b')
replace('aaa', 'a'), replace('abc', '', 'x'), translate('hello', 'el', 'E'), overlay('Spark SQL', '_', 6), levenshtein('kitten', 'sitting'), soundex('Ashcraft'), soundex('Tymczak'), soundex('1a')
'abc' like 'a_c', 'a%' like 'a\\%', 'ABC' like 'a%', 'ABC' ilike 'a%', 'a\nb' like 'a%b', 'abc' not like '%b', 123 like '1%', 'abc' rlike 'b', 'abc' regexp '^b'
'a_' like 'a/_' escape '/'
'ab' like 'a\\b'
contains('abc', 'b'), startswith('abc', ''), endswith('abc', null)
regexp_extract('a12', '(\\d+)'), regexp_extract('a', '(\\d+)', 1), regexp_extract('ab', '(x)?b', 1), regexp_extract('a12', '\\d+', 0), regexp_extract_all('1-2 3-4', '(\\d)-(\\d)', 2)
regexp_extract('a12', '\\d+')
regexp_replace('a.b', '.', '-'), regexp_replace('abc', '', '-'), regexp_replace('John Doe', '(\\w+) (\\w+)', '$2, $1'), regexp_replace('a', 'a', '\\$'), regexp_replace('é_a!', '\\W', '*'), regexp_replace('a,b!', '\\p{Punct}', ''), regexp_replace('éa1', '[^\\p{L}]', ''), regexp_replace('aXb', '(?i)x', '-')
regexp_replace('1234567', '(?<=\\d)(?=(\\d{3})+$)', ','), regexp_replace('aab', '(a)\\1', 'x'), regexp_replace('a[b]', '[\\[\\]]', ''), regexp_replace('a+b', '\\Q+\\E', ' '), regexp_replace('ab', '(?<n>a)', '$1$1'), regexp_replace('$1,2', '[$,]', ''), regexp_replace('a-b_c', '[\\w-]', 'x'), regexp_replace('a b-c', '[^\\w-.]', '')
regexp_replace('aab', 'a++', 'x'), regexp_replace('abcde', '[a-e&&[^bd]]', '-'), regexp_replace('a \t', '\\h', '.'), regexp_replace('a\r\nb', '\\R', '.'), 'a\n' rlike 'a$', regexp_replace('a*+', '[*+]+', '')
regexp_replace('a', 'a', '$')
regexp_count('aXbX', 'X'), regexp_substr('ab', 'x'), regexp_instr('ab', 'b'), regexp_like('a', 'A')
format_number(1234567.891, 2), format_number(0.5e0, 0), format_number(2.675e0, 2), format_number(-1234, 1), format_number(1.005, 2), format_number(-0.001e0, 1), format_number(12, 0)
format_number(12332.123456, '#,###.##'), format_number(0.5, '0.00'), format_number(7, '000')
format_string('%d|%5s|%-5s|%05d|%,d|%x|%%', 1, 'a', 'b', -42, 1234567, 255), format_string('%.2f|%8.3f|%,.1f|%e|%+d', 2.675e0, 0.0005e0, 1234.56e0, 1234.5e0, 3), format_string('%s %s %2$s %b', null, 1.5e0, true)
format_string('%.1f', 2.25)
format_string('%d', 1.5e0)
format_string('%s %s', 1)
md5('a'), sha1(''), sha2('a', 0), crc32('abc'), base64('héllo'), string(unbase64('aGk=')), string(unhex('4A4b')), unhex('zz'), length(base64(repeat('a', 100)))
md5(1)
sha2('a', 100)
hex(encode('é', 'utf-16')), hex(encode('é', 'iso-8859-1')), decode(encode('é', 'utf-8'), 'utf-8'), url_encode('a b&é*~'), url_decode('a%20b+c')
encode('é', 'windows-1252')
elt(2, 'a', 'b'), str_to_map('a:1,b'), str_to_map('a=1;b=2', ';', '='), octet_length('é'), len('ab'), ucase('a')
mask('AbC-12'), parse_url('https://a.org:80/p/q?x=1&y=2#z', 'HOST'), parse_url('https://a.org/p?x=1&y=2', 'QUERY', 'y'), parse_url('https://a.org/p?x=1', 'PATH')
upper(array('a'))
"""

for text in EXPRESSIONS.strip().splitlines():
    try:
        result = spark.sql(f"select {text} from values (0)")
        row = result.toDF(*[f"c{i}" for i in range(len(result.columns))]).selectExpr("cast(struct(*) as string)").first()
        print(text, "=>", [(field.name, field.dataType.simpleString()) for field in result.schema.fields], row[0])
    except Exception as error:
        print(text, "=> fails", re.findall(r"\[([A-Z_]{8,})[].]", str(error))[:1])
