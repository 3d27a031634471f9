"""Writes the folders under spark/ whose layouts Shufflescope only reads. Real Spark runs it in place of write.py."""

from write import flat, nested, spark

spark.conf.set("spark.sql.parquet.outputTimestampType", "INT96")
flat.write.option("parquet.writer.version", "v2").parquet("spark/flat-v2")
nested.write.option("parquet.writer.version", "v2").parquet("spark/nested-v2")
spark.conf.set("spark.sql.parquet.writeLegacyFormat", True)
flat.write.parquet("spark/flat-legacy")
nested.write.parquet("spark/nested-legacy")
