# Arrays, maps, structs and JSON at their edges.
import re

EXPRESSIONS = r"""
array(), array(1, 2.5), array(1, '2'), array(null), size(null), size(array()), size(map(1, 2)), array(1, 2)[1], get(array(1), 5), element_at(array(1, 2), -1), map('a', 1)['b'], element_at(map('a', 1), 'b')
array(1, 2)[2]
element_at(array(1, 2), 3)
element_at(array(1, 2), 0)
size('abc')
array_contains(array(1, null), 2), array_contains(array(1, 2), 2.0), array_position(array('a'), 'b'), array_remove(array(1, null, 1), 1), array_distinct(array(2, null, 2, null, 1))
array_contains(array(1), '1')
array_union(array(1, 1), array(null, 2)), array_intersect(array(3, 1, null), array(null, 1, 3)), array_except(array(1, 2, 2), array(1)), arrays_overlap(array(1, null), array(2))
sort_array(array(2, null, 1)), sort_array(array('b', null, 'a'), false), array_max(array()), array_min(array(2, null)), reverse(array(1, 2)), array_join(array(1, null, 2), ',', '?')
array_sort(array(2, null, 1))
slice(array(1, 2, 3), -2, 5), slice(array(1), 3, 1), array_repeat(null, 2), flatten(array(array(1), null)), arrays_zip(array(1, 2), array('a')), sequence(3, 1), sequence(1, 10, 4), sequence(1, 1)
slice(array(1), 0, 1)
sequence(1, 5, -1)
array_insert(array(1, 2), 5, 9), array_insert(array(1, 2), -1, 9), array_insert(array(1, 2), -5, 9), array_append(array(1), null), array_prepend(array(1), 0), array_compact(array(null, 1))
transform(array(1, 2), x -> x + 1), filter(array(1, 2, 3), (x, i) -> i > 0), exists(array(1, null), x -> x > 1), forall(array(), x -> false), aggregate(array(1, 2), 0, (a, x) -> a + x, a -> a / 2)
aggregate(array(1.5e0), 0, (a, x) -> a + x)
transform(array(array(1, 2)), xs -> transform(xs, x -> x * size(xs))), zip_with(array(1), array(1, 2), (a, b) -> a + b), array_sort(array('bb', 'a'), (a, b) -> length(a) - length(b))
map_zip_with(map('a', 1), map('a', 2, 'b', 3), (k, x, y) -> coalesce(x, 0) + y), map_filter(map(1, 2), (k, v) -> k > v), transform_values(map(1, 2), (k, v) -> k + v)
map(), map_keys(map(2, 'a', 1, 'b')), map_entries(map(1, null)), map_concat(map(1, 2), map(3, 4.5)), map_from_arrays(array(1), array('a')), map_contains_key(map(1, 2), 3)
map(1, 2, 1, 3)
map(null, 1)
map(1)
struct(1, 'a'), struct(1 as x).x, named_struct('a', named_struct('b', 2)).a.b, array(named_struct('a', 1)).a, struct(1, 2) < struct(1, 3), array(1, 2) = array(1, 2)
struct(1 as x).y
get_json_object('{"a":{"b":[1, 2.50]}}', '$.a'), get_json_object('{"a":"x"}', '$.a'), get_json_object('{"a":null}', '$.a'), get_json_object('[{"a":1},{"a":"x"}]', '$[*].a'), get_json_object('{"a":["x"]}', '$.a[*]'), get_json_object('x', '$'), get_json_object('{"a b":1e2}', "$['a b']")
from_json('{"a":1,"b":"x"}', 'a int, b int, c string'), from_json('oops', 'a int'), from_json('', 'a int'), from_json('[{"a":1}]', 'array<struct<a:int>>'), from_json('{"a":{"b": 1.50}}', 'a string'), from_json('{"a":"1"}', 'a int'), from_json('{"A":1}', 'a int'), from_json('[1,"x"]', 'array<int>'), from_json('[{"a":1}]', 'a int')
from_json('{"a":1}', 'map<string,int>'), from_json('{"d":"29/02/2024"}', 'd date', map('dateFormat', 'dd/MM/yyyy')), from_json('{"a":[1,"x"],"b":{"c":"x","d":1}}', 'a array<int>, b struct<c:int,d:int>')
from_json('oops', 'a int', map('mode', 'FAILFAST'))
to_json(named_struct('a', null, 'b', 1.50, 'c', date '2024-02-29', 'd', timestamp '2024-02-29 13:05:09', 'e', 'é"\n', 'f', 1e10)), to_json(array(1, null)), to_json(map(1, null))
schema_of_json('{"b":[1,2.5],"a":null,"c":{"d":"x"}}'), schema_of_csv('1,2024-02-29,true, 2'), from_csv('1,x', 'a int, b int'), to_csv(struct('a,b', null, '', 'q"')), json_array_length('[1,[2]]'), json_object_keys('{"a":1}')
"""

for text in EXPRESSIONS.strip().splitlines():
    try:
        result = spark.sql(f"select {text} from values (0)")
        row = result.toDF(*[f"c{i}" for i in range(len(result.columns))]).selectExpr("cast(struct(*) as string)").first()
        print(text, "=>", [(field.name, field.dataType.simpleString()) for field in result.schema.fields], row[0])
    except Exception as error:
        print(text, "=> fails", re.findall(r"\[([A-Z_]{8,})[].]", str(error))[:1])
