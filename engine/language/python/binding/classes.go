package binding

import (
	"maps"
	"shufflescope/engine/session/operators"
)

// links are the names that lead to a class which no declaration gives.
var links = map[string]operators.Receiver{
	".sc": operators.SparkContext, ".spark": operators.SparkSession, ".F": operators.Functions, ".sf": operators.Functions,

	"SparkSession.read": operators.DataFrameReader, "SparkSession.sparkContext": operators.SparkContext,
	"SparkSession.conf": operators.RuntimeConfig, "SparkSession.catalog": operators.Catalog, "SparkSession.udf": operators.UDFRegistration,

	"DataFrame.groupBy": operators.GroupedData, "DataFrame.groupby": operators.GroupedData, "DataFrame.rollup": operators.GroupedData,
	"DataFrame.cube": operators.GroupedData, "GroupedData.pivot": operators.GroupedData,
	"DataFrame.write": operators.DataFrameWriter, "DataFrame.sparkSession": operators.SparkSession,

	"DataFrame.*": operators.Column, "Column.*": operators.Column, "functions.*": operators.Column,
}

// LeadsTo gives the class of what a name stands for. Its keys are "RDD.map" for an
// operator, "DataFrame.*" for any undeclared attribute, and ".sc" for a customary variable.
func LeadsTo() map[string]operators.Receiver {
	classes := map[string]operators.Receiver{}
	for _, receiver := range Receivers {
		for _, operator := range Operators(receiver) {
			if class := classAfter(operator); class != "" {
				classes[string(receiver)+"."+operator.Name] = class
			}
		}
	}
	maps.Copy(classes, links)
	return classes
}

func classAfter(operator operators.Operator) operators.Receiver {
	switch on := operator.Receiver; {
	case operator.Gives != "":
		return operator.Gives
	case on == operators.Functions || on == operators.Column:
		return operators.Column
	case operator.Kind == operators.Marker,
		operator.Kind == operators.Helper && (on == operators.DataFrameReader || on == operators.DataFrameWriter):
		return on
	}
	return ""
}
