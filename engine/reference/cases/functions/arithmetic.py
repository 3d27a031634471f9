# Arithmetic, casts and rounding at their edges.
import re

EXPRESSIONS = r"""
1 + 1.5, 1 / 2, 7 div 2, -7 % 3, pmod(-7, 3), 1.5 * 2.25, 1.0 / 3, 10.5 % 3, 2 * 1e0, 1y + 1y, 1s * 2L
'3' + 1, '3.5' * 2.0, '4' / 2, null + 1, -'2', 1 + cast(1.5 as float), cast(1.1 as float) * cast(2 as float)
'3.5' + 1
'1' + '2'
2147483647 + 1
127y + 1y
9223372036854775807 * 2
abs(-2147483648)
1 / 0
1.0 / 0
5 % 0
1e0 / 0
true + 1
try_add(2147483647, 1), try_divide(1, 0), try_multiply(2, 3), try_subtract(1.5, 1)
round(2.5), round(3.5), round(-2.5), bround(2.5), round(2.675e0, 2), round(1234, -2), round(1234.567, -2), round(0.5e0), bround(0.125e0, 2), round(99.99, 1)
round(cast(2.675 as float), 2), round('3.14159', 2), round(null, 1), round(cast('nan' as double), 1), round(15L, 1), round(1e20, 2), round(-0.4e0)
round(1.5, null)
floor(-1.5), ceil(-1.5), floor(2.5e0), ceil(7), floor(1234.567, 1), ceil(1234, -2), ceil('1.2'), floor(1e30)
sqrt(-1), ln(0), log(10), log(2, 8), log10(1000), log2(8), log10(0.001), exp(1), exp(10), exp(-0.3), cbrt(27), ln(10)
pow(2, 10), power(2, 0.5), pow(1.1, 10), pow(1.05, 30), pow(10, -3), pow(-8, 1 / 3), pow(0, 0)
sin(1), cos(1), tan(1), sin(pi()), cos(pi() / 2), asin(0.5), acos(0.5), atan(2), atan2(1, 2), degrees(1), radians(33), hypot(3.1, 4.2)
sign(-2), signum(0), rint(2.5), factorial(21), factorial(0), greatest(1, 2.5, null), least('b', 'a'), mod(7, -3)
cast('12' as int), cast(' 12 ' as int), cast(12.9 as int), cast(-12.9e0 as bigint), cast('1e3' as double), cast('inf' as double), cast(true as int), cast('yes' as boolean), cast(2 as boolean)
cast('12.5' as int)
cast('' as int)
cast('abc' as double)
cast(300 as tinyint)
cast(123.456 as decimal(4, 2))
cast('123.456' as decimal(4, 2))
cast(1e10 as int)
cast(date '2020-01-01' as int)
cast(123.456 as decimal(5, 2)), cast('1.005' as decimal(4, 2)), cast(1e7 as string), cast(0.0001e0 as string), cast(1234567.125e0 as float), cast(0.00000001 as string), 1e-7, 100.0 * 1e5
try_cast('x' as int), try_cast('1.5' as int), int('3'), double(1), string(1.50), boolean(0), bigint(2.7), decimal(2.5)
cast(array(1, null) as string), cast(map('a', 1) as string), cast(named_struct('a', 1, 'b', null) as string), cast(array('1') as array<int>)
5 & 3, 5 | 3, 5 ^ 3, ~5, shiftleft(1, 31), shiftright(-8, 1), shiftrightunsigned(-8, 1), 1L << 40, bit_count(-1), bit_count(7L)
bin(-1), hex(255), hex(-1), hex('é'), conv('ff', 16, 10), conv('-1', 10, 16), conv('12x', 10, 2), conv('-10', 16, -10)
1 = '1', 1 < 1.5, 'a' < 'B', null = null, null <=> null, 1 in (1, null), 2 in (1, null), 2 between 1 and 3, 1 != 2, not true
cast('nan' as double) = cast('nan' as double), cast('nan' as double) > 1e308, isnan(null), nanvl(cast('nan' as double), 1), 0e0 = -0e0
1 = 'a'
true = 1
coalesce(null, 1, 2.5), nvl(null, 'a'), nullif(1, 1), nvl2(null, 1, 2), if(1 > 2, 'a', 'b'), case when false then 1 end, case 2 when 2 then 'x' else 'y' end, ifnull(1, 2)
coalesce(1, 'a'), if(true, 1, '2'), zeroifnull(null), nullifzero(0)
width_bucket(5.3, 0.2, 10.6, 5), width_bucket(-1, 0, 10, 5), width_bucket(10, 0, 10, 5), width_bucket(3, 10, 0, 5)
hash(1), hash(1L), hash('a', 1.5e0), hash(null), hash(array(1, 2)), hash(1.5), xxhash64(1), xxhash64('a', 2L), xxhash64(true, 1.5e0, date '2020-01-01')
1 > 0.5, 0.5 > 1, 1 >= 1.5, 1.5 >= 1, 1 <= 1.5, 1.5 < 2, 1 = 1.5
transform(sequence(1, 40), n -> array(ln(n * n / 37), exp(n * n / 37 - 9), log10(n * n / 37)))
typeof(1), typeof(1.0), typeof(1e0), typeof(null), typeof(array(1)), typeof(3000000000)
sum(1), avg(1), sum(1.5), avg(1.5), count(null), min('a'), stddev(1), var_pop(1), mean(2), sum('2'), max(null), median(1), try_avg(1)
"""

for text in EXPRESSIONS.strip().splitlines():
    try:
        result = spark.sql(f"select {text} from values (0)")
        row = result.toDF(*[f"c{i}" for i in range(len(result.columns))]).selectExpr("cast(struct(*) as string)").first()
        print(text, "=>", [(field.name, field.dataType.simpleString()) for field in result.schema.fields], row[0])
    except Exception as error:
        print(text, "=> fails", re.findall(r"\[([A-Z_]{8,})[].]", str(error))[:1])
