PYTHON_TOOLS := .cache/python-tools
PYTHON_SOURCE := engine/python/oracle engine/reference/recorder

.PHONY: test chromium lint generate fresh

## test: every Go test, those that drive Chromium included
test: chromium
	go test -timeout 14m ./...

chromium:
	@.ci/need-chromium

## lint: the linters on all code, and the type checkers on source
lint: static/node_modules $(PYTHON_TOOLS)
	@unformatted=$$(gofmt -l cmd engine scenarios static/*.go static/bundle templates viz web); \
		test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...
	cd static && npm run --silent check
	$(PYTHON_TOOLS)/bin/ruff check --config .ci/ruff.toml . engine/reference/compare
	$(PYTHON_TOOLS)/bin/mypy --config-file .ci/mypy.ini --scripts-are-modules $(PYTHON_SOURCE) engine/reference/compare

## generate: the templ code and the page's bundle, which are committed
generate: static/node_modules
	go generate ./...

## fresh: fail if generating changes anything
fresh:
	@before=$$($(FINGERPRINT)); $(MAKE) --no-print-directory generate && go mod tidy -diff && \
		test "$$before" = "$$($(FINGERPRINT))" || { git status --short; echo 'Run "make generate" and "go mod tidy", and commit.'; exit 1; }
FINGERPRINT = git ls-files --cached --others --exclude-standard -z | xargs -0 cksum | cksum

static/node_modules: static/package-lock.json
	cd static && npm ci --silent
	@touch $@

$(PYTHON_TOOLS):
	micromamba create -y -q -p $(CURDIR)/$@ -c conda-forge python=3.12 ruff mypy
