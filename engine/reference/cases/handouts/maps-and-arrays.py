from pyspark.sql import SparkSession
from pyspark.sql import functions as F, types as T

spark = SparkSession.builder.appName('collections').getOrCreate()
schema = T.StructType([
    T.StructField('name', T.StringType()),
    T.StructField('scores', T.ArrayType(T.ArrayType(T.LongType()))),
    T.StructField('traits', T.MapType(T.StringType(), T.StringType())),
])
df = spark.createDataFrame([('Noor Haddad', [[3, 1], [3]], {'eye': 'brown'}), ('Piet Smit', [[]], {'hair': None}), ('Sol', None, {})], schema)
df.printSchema()
df.show(truncate=False)
df.select(df.name, F.explode(df.traits)).show()
df.select(F.map_keys('traits'), F.map_values('traits'), df.traits.getItem('eye')).show()
flat = df.withColumn('scores', F.flatten('scores'))
flat.select('name', F.array_distinct('scores'), F.array_max('scores'), F.transform('scores', lambda x: x * 2).alias('twice')).show()
flat.select('name', F.posexplode('scores')).show()
parts = F.split(df['name'], ' ')
df.select(parts.getItem(0).alias('first'), F.element_at(parts, -1).alias('last'), F.substring('name', 1, 3),
          F.lpad('name', 12, '.'), F.create_map(F.lit('n'), F.length('name')).alias('m')).show()
