package main

import "testing"

func TestSubmitWithoutSparkSaysHowToGetIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("SPARK_HOME", "")
	shufflescope(t, "submit", threeStages+".py").want(1, "spark-submit is not on the PATH", "conda install")
}
