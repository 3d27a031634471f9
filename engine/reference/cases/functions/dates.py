# Dates, timestamps, intervals and Java's patterns at their edges.
import re

EXPRESSIONS = r"""
to_date('2024-02-29'), to_date('2024-2-9'), to_date('2024-02-29 13:00:00'), to_date('2024'), to_date(null), date('2024-03'), to_date(timestamp '2024-02-29 23:59:59')
to_date('2023-02-29')
to_date('29/02/2024')
to_date('02/29/2024', 'MM/dd/yyyy'), to_date('2/9/24', 'M/d/yy'), to_date('20240229', 'yyyyMMdd'), to_date('9 feb 2024', 'd MMM yyyy'), to_date('February 9, 2024', 'MMMM d, yyyy'), to_date('2024-060', 'yyyy-DDD'), to_date('2024-13-05', 'yyyy-mm-dd'), to_date(20240229, 'yyyyMMdd')
to_date('2/9/2024', 'MM/dd/yyyy')
to_date('2024-02-29 10:00', 'yyyy-MM-dd')
to_date('2023-02-29', 'yyyy-MM-dd')
to_date('2024-02-29', 'YYYY-MM-dd')
to_date('Thu 2024', 'EEE yyyy')
to_date('2024-02-29', '%Y-%m-%d')
to_timestamp('2024-02-29T13:05:09.123Z'), to_timestamp('2024-02-29 13:05:09+02:00'), to_timestamp('2024-02-29 1:2'), to_timestamp(86400), timestamp('2024-02-29'), to_timestamp('2024-02-29 13:05:09 Europe/Paris'), to_timestamp('2024-02-29 13:05:09.1234567')
to_timestamp('02-29-2024 01:05 PM', 'MM-dd-yyyy hh:mm a'), to_timestamp('12:30 am', 'hh:mm a'), to_timestamp('2024-02-29 13:05:09.5', 'yyyy-MM-dd HH:mm:ss.SSS'), to_timestamp('29/Feb/2024:13:05:09 -0500', 'dd/MMM/yyyy:HH:mm:ss Z'), to_timestamp('2024-02-29T13:05+01:00', "yyyy-MM-dd'T'HH:mmXXX"), to_timestamp('2024 PST', 'yyyy z'), to_timestamp('2024-02-29', 'yyyy-MM-dd[ HH:mm]'), to_timestamp('12:30', 'hh:mm')
to_timestamp('13:05', 'hh:mm')
to_timestamp('24:00', 'HH:mm')
try_to_timestamp('x'), try_to_timestamp('x', 'yyyy'), try_cast('2024-13-01' as date), try_to_date('1/2/2024', 'd/M/yyyy')
date_format(timestamp '2024-02-09 00:05:09.012', "y yy yyyy M MM MMM MMMM d dd D E EEEE H HH h hh k K m mm s ss S SSS a Q QQQ QQQQ G F 'at' '' X Z z VV xxx")
date_format('2024-02-09', 'yyyyMM'), date_format(date '2024-02-09', 'LLL'), date_format(null, 'y')
date_format(date '2024-02-09', 'u')
date_format(date '2024-02-09', 'w')
date_format(date '2024-02-09', 'yyyy-MM-ddTHH')
date_format(date '2024-02-09', 'aa')
date_format(date '2024-02-09', 'MMMMM')
unix_timestamp('2024-02-29 13:05:09'), unix_timestamp('2024-02-29', 'yyyy-MM-dd'), unix_timestamp(date '1969-12-31'), from_unixtime(0), from_unixtime(1709211909, 'dd MMM'), from_unixtime('86400'), from_unixtime(1.9)
unix_timestamp('2024-02-29')
year('2024-02-29'), month('2024-02-29 10:00:00'), day(date '2024-02-29'), dayofweek('2024-02-25'), weekday('2024-02-25'), weekofyear('2021-01-01'), dayofyear('2024-12-31'), hour('2024-02-29 13:05:09'), hour(date '2024-02-29'), quarter('2024-04-01')
year(2024)
year('soon')
extract(year from date '2024-02-29'), extract(second from timestamp '2024-02-29 13:05:09.5'), date_part('dow', date '2024-02-29'), extract(week from '2024-02-29')
date_add('2024-02-28', 2), date_sub(date '2024-03-01', 1), datediff('2024-03-01', '2024-02-01 23:00:00'), add_months('2024-01-31', 1), add_months('2024-02-29', -12), add_months('2023-02-28', 1), last_day('2024-02-01'), next_day('2024-02-29', 'th')
date_add('2024-02-28', 2L)
next_day('2024-02-29', 'x')
months_between('2024-03-31', '2024-02-29'), months_between('2024-03-15', '2024-01-20'), months_between('2024-01-01 12:00:00', '2024-03-02', false), months_between('2024-03-31 10:00:00', '2024-02-29 01:00:00')
trunc('2024-05-15', 'YEAR'), trunc('2024-05-15', 'quarter'), trunc('2024-05-01', 'week'), trunc('2024-05-15', 'day'), date_trunc('DAY', '2024-05-15 10:20:30'), date_trunc('minute', '2024-05-15 10:20:30'), date_trunc('mm', '2024-05-15 10:20:30'), date_trunc('x', '2024-05-15')
date '2024-02-29' + 1, date '2024-02-29' - 1, 1 + date '2024-02-29', date '2024-03-01' - date '2024-02-01', timestamp '2024-03-01 10:00:00' - timestamp '2024-02-29 08:30:00.5'
date '2024-01-31' + interval 1 month, date '2024-01-31' - interval 1 year, date '2024-01-31' + interval 2 days, date '2024-01-31' - interval 2 days, date '2024-01-31' + interval 2 hours
timestamp '2024-01-31 10:00:00' + interval 90 minutes, timestamp '2024-01-31 10:00:00' - interval 1 day, timestamp '2024-01-31 10:00:00' + interval 1 month, '2024-01-31 10:00:00' + interval 1 hour, interval 1 hour + timestamp '2024-01-31 10:00:00'
interval 1 day + interval 2 hours, interval 1 day * 1.5, interval 3 months / 2, -interval 1 day, interval 1 day > interval 2 hours, cast(date '2024-03-01' - date '2024-02-01' as int)
extract(day from timestamp '2024-03-03 10:00:00' - timestamp '2024-03-01'), extract(hour from interval 26 hours), make_dt_interval(1, 2, 3, 4.5), make_ym_interval(1, 2)
cast(timestamp '2024-02-29 13:05:09.5' as long), cast(timestamp '2024-02-29 13:05:09.5' as double), cast(1.5 as timestamp), date '2024-02-29' = '2024-02-29', date '2024-02-29' < timestamp '2024-02-29 00:00:01'
timestampdiff(month, timestamp '2024-01-31 10:00:00', timestamp '2024-02-29 10:00:00'), timestampdiff(hour, '2024-01-02', '2024-01-01 00:30:00'), timestampadd(week, 2, '2024-01-01')
from_utc_timestamp('2024-07-01 12:00:00', 'America/New_York'), to_utc_timestamp('2024-07-01 12:00:00', 'PST'), from_utc_timestamp('2024-07-01', '+05:30'), from_utc_timestamp('2024-07-01', 'GMT+1'), from_utc_timestamp('2024-07-01', 'EST'), to_utc_timestamp('2024-03-31 02:30:00', 'Europe/Paris')
interval 1 day / interval 6 hours
from_utc_timestamp('2024-07-01', 'Mars/Olympus')
make_date(2023, 2, 29)
sequence(date '2024-01-30', date '2024-02-01'), sequence(date '2024-01-31', date '2024-04-30', interval 1 month), sequence(timestamp '2024-01-01', timestamp '2024-01-01 01:00:00', interval 30 minutes)
"""

for text in EXPRESSIONS.strip().splitlines():
    try:
        result = spark.sql(f"select {text} from values (0)")
        row = result.toDF(*[f"c{i}" for i in range(len(result.columns))]).selectExpr("cast(struct(*) as string)").first()
        print(text, "=>", [(field.name, field.dataType.simpleString()) for field in result.schema.fields], row[0])
    except Exception as error:
        print(text, "=> fails", re.findall(r"\[([A-Z_]{8,})[].]", str(error))[:1])
