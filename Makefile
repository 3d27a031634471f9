PYTHON_TOOLS := .cache/python-tools
PYTHON_SOURCE := engine/conf/spark_keys.py engine/language/script/launcher.py engine/preview/peek.py engine/language/python/oracle engine/reference/recorder engine/reference/record_machines.py cmd/server/bench/versus_spark.py
SPARK_ENV ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/shufflescope/spark-4.1.2
WITH_SPARK = env -u SPARK_HOME PATH="$(SPARK_ENV)/bin:$$PATH" PYSPARK_PYTHON="$(SPARK_ENV)/bin/python" SPARK_LOCAL_IP=127.0.0.1
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
VERSION ?= $(if $(wildcard .git),$(shell git describe --tags --always --dirty),$(or $(shell cat VERSION 2>/dev/null),unknown))
RELEASE = shufflescope-$(subst /,-,$(VERSION))
BUILD = CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags '-s -w -X main.version=$(VERSION)'
BINARIES = $(or $(shell go env GOBIN),$(shell go env GOPATH | cut -d '$(if $(filter Windows_NT,$(OS)),;,:)' -f 1)/bin)

.PHONY: test race test-spark spark-keys bench install dist source-archive site quick-site test-site chromium firefox xz lint generate fresh

## test: the page's unit tests, and every Go test, those that drive browsers included
test: chromium firefox static/node_modules
	cd static && npm test --silent
	go test -timeout 14m ./...

## test-site: the browser tests against the static site, but for those of rooms and of the server itself
test-site: chromium firefox quick-site
	ON_SITE=1 go test -timeout 40m -skip '$(NEED_THE_SERVER)' ./web/browsertest/...
NEED_THE_SERVER := Room|Vote|Follower|TestAQuestion|ANamedSite|Untranslated

## race: the tests of the concurrent parts under the race detector, which needs a C compiler
race:
	@.ci/need gcc
	CGO_ENABLED=1 go test -race -timeout 10m ./web ./web/dispatch ./web/limit ./web/room ./web/worker
	CGO_ENABLED=1 go test -race -run AnyNumberOfCores ./engine

## test-spark: submit programs to real Spark, in local mode and on a cluster of two workers
test-spark: $(SPARK_ENV)
	$(WITH_SPARK) go test -tags spark -count 1 -timeout 30m -v -run '^TestSpark' ./cmd/server

## spark-keys: list real Spark's settings again
spark-keys: $(SPARK_ENV)
	$(WITH_SPARK) TZ=UTC python engine/conf/spark_keys.py >engine/conf/spark_keys.tsv

## bench: every figure in docs/performance.md
bench: $(SPARK_ENV) chromium
	CGO_ENABLED=0 go build -o .cache/shufflescope ./cmd/server
	$(WITH_SPARK) python cmd/server/bench/versus_spark.py .cache/shufflescope engine/reference/cases/rdd/classic-three-stages.py cmd/server/bench/programs/*.py
	go run ./cmd/server/bench .cache/shufflescope
	go test -run '^$$' -bench 'Drawn|Step' -benchtime 100x ./web/browsertest/speed
	go test -run '^$$' -bench OnTheSite -benchtime 15x ./web/browsertest/speed

## install: a binary named shufflescope, where "go install" would put it
install:
	$(BUILD) -o "$(BINARIES)/shufflescope$$(go env GOEXE)" ./cmd/server
	@echo "Installed shufflescope $(VERSION) in $(BINARIES)"
	@command -v shufflescope >/dev/null || echo "Add that folder to your PATH."

## dist: an archive for each of PLATFORMS, one of the source, and their checksums, in dist/
dist: $(PLATFORMS:%=dist-%) $(if $(wildcard .git),source-archive)
	cd dist && $$(command -v sha256sum || echo shasum -a 256) $(RELEASE)-* >SHA256SUMS

dist-%: FOLDER = $(RELEASE)-$*
dist-%: FOR_WINDOWS = $(findstring windows,$*)
dist-%:
	@$(if $(FOR_WINDOWS),.ci/need zip)
	rm -rf dist/$(FOLDER) dist/$(FOLDER).zip
	GOOS=$(firstword $(subst -, ,$*)) GOARCH=$(lastword $(subst -, ,$*)) $(BUILD) -o dist/$(FOLDER)/shufflescope$(if $(FOR_WINDOWS),.exe) ./cmd/server
	cp -R *.md docs dist/$(FOLDER)
	cp static/dist/notices/all.txt dist/$(FOLDER)/THIRD-PARTY-NOTICES.txt
	cd dist && $(if $(FOR_WINDOWS),zip -qr $(FOLDER).zip,tar -czf $(FOLDER).tar.gz) $(FOLDER) && rm -r $(FOLDER)

# It has the tracked files as they are now, as the binaries do, and a file that stands in for "git describe".
source-archive:
	mkdir -p dist && echo '$(VERSION)' >dist/VERSION
	changed=$$(git stash create); git archive --prefix=$(RELEASE)/ --add-file=dist/VERSION -o dist/$(RELEASE)-source.tar.gz $${changed:-HEAD}
	rm dist/VERSION

## site: the app and the course as plain files, in dist/site. LESSONS=folder adds your own, and LIMITS takes flags such as --max-time 10s.
site: static/node_modules xz
	go run ./cmd/server/makesite $(if $(LESSONS),--lessons "$(LESSONS)") $(LIMITS)

# The site that the tests use, in .cache/site. It is built again if a source is newer.
quick-site: static/node_modules xz
	@test -f .cache/site/index.html && test -z "$$(find cmd engine scenarios static/src static/dist static/bundle templates viz web go.sum \
		static/package-lock.json -newer .cache/site/index.html -type f ! -name '*_test.go')" || \
		go run ./cmd/server/makesite --quick --max-time 10s --max-memory 256MB --lessons web/browsertest/site/testdata

$(SPARK_ENV):
	micromamba create -y -q -p $@ -c conda-forge pyspark=4.1.2 python=3.12 openjdk=17

chromium firefox xz:
	@.ci/need $@

## lint: the linters on all code, and the type checkers on source
lint: static/node_modules $(PYTHON_TOOLS)
	@unformatted=$$(gofmt -l cmd engine scenarios static/*.go static/bundle templates viz web); \
		test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...
	cd static && npm run --silent check
	$(PYTHON_TOOLS)/bin/ruff check --config .ci/ruff.toml .
	$(PYTHON_TOOLS)/bin/mypy --config-file .ci/mypy.ini --scripts-are-modules $(PYTHON_SOURCE)

## generate: the templ code, the catalogs, and the page's types and bundle, and the third-party notices, which are committed
generate: static/node_modules
	go generate ./...

## fresh: fail if generating changes anything
fresh:
	@before=$$($(FINGERPRINT)); $(MAKE) --no-print-directory generate && go mod tidy -diff && \
		test "$$before" = "$$($(FINGERPRINT))" || { git status --short; echo 'Run "make generate" and "go mod tidy", and commit.'; exit 1; }
FINGERPRINT = git ls-files --cached --others --exclude-standard -z | xargs -0 cksum | cksum

# The bundle is built from it, and the tests need its axe-core.
static/node_modules: static/package-lock.json
	@.ci/need npm
	cd static && npm ci --silent
	@touch $@

$(PYTHON_TOOLS):
	micromamba create -y -q -p $(CURDIR)/$@ -c conda-forge python=3.12 ruff mypy
