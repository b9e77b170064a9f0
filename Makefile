# make             build build/selvage
# make deps        install what is missing, on Debian
# make test        run the tests
# make reports     regenerate reports/ and figures/ from lit/
# make audit       audit every writeup
# make bench       time Selvage beside its peers (make deps bench installs those in Debian)
# make lint        check format, clang-tidy and warnings (make format applies the format)
# make fuzz        fuzz each parser for FUZZ_SECONDS (make deps fuzz installs clang)
# make install     PREFIX=/usr/local
# make dist        a source tarball

VERSION := 0.1.0
PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
KATEX ?= /usr/share/javascript/katex
CC := gcc

PACKAGES := gcc libc6-dev pkg-config libgmp-dev libmpfr-dev libcdd-dev libflint-dev \
	libglib2.0-dev libyaml-dev libjansson-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libgraphviz-dev \
	libbtparse-dev libjs-katex fonts-dejavu-core gnuplot-nox librsvg2-bin texlive-latex-recommended lmodern
PACKAGES += $(if $(filter test,$(MAKECMDGOALS)),check poppler-utils cmark-gfm chromium libopenmpi-dev openmpi-bin)
PACKAGES += $(if $(filter bench,$(MAKECMDGOALS)),spin noweb pandoc r-cran-knitr r-cran-codetools graphviz)
PACKAGES += $(if $(filter fuzz,$(MAKECMDGOALS)),clang libclang-rt-dev)
TOOL_MODULES := glib-2.0 yaml-0.1 jansson libcmark-gfm libgvc
TEST_MODULES := check glib-2.0 jansson

# pkg-config is left to the shell that runs a recipe, which is after `deps` has installed it.
includes_of = $$(pkg-config --cflags $(1) | sed 's/-I/-isystem /g')
BASE_FLAGS := -std=gnu11 -D_GNU_SOURCE -Wall -Wextra -Wno-missing-field-initializers \
	-Wno-override-init
STRICT_FLAGS := -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wformat-security
GCC_FLAGS := -ftree-vectorize -fvect-cost-model=dynamic -Wno-format-overflow
LIB_FLAGS := -Isrc/include -Isrc/lib
TOOL_FLAGS := -Isrc/tool -DSELVAGE_VERSION='"$(VERSION)"' -DKATEX='"$(KATEX)"' \
	$(call includes_of,$(TOOL_MODULES))
TEST_FLAGS := $(LIB_FLAGS) -Itests -Wno-unused-parameter $(call includes_of,$(TEST_MODULES))
COMPILE = $(CC) $(BASE_FLAGS) $(WERROR) $(CFLAGS) -MMD -MP -c $< -o $@

LIB_SOURCES := $(sort $(wildcard src/lib/*/*.c))
QUERY_SOURCES := $(sort $(wildcard src/query/*.c))
TOOL_SOURCES := $(sort $(wildcard src/tool/*/*.c src/tool/*/*/*.c))
TEST_SOURCES := $(sort $(wildcard tests/*.c tests/lib/*.c tests/tool/*.c))
BENCH_SOURCES := $(sort $(wildcard tests/bench/*.c))
C_FILES := $(sort $(shell find src tests -name '*.[ch]'))
FORMATTED := $(C_FILES) tests/bench/search.cc tests/bench/Values.java
WRITEUPS := $(sort $(wildcard lit/*.md))

objects_of = $(1:%.c=$(BUILD)/objects/%.o)
LIBRARY := $(BUILD)/lib/libselvage.a
QUERIES := $(filter-out %/simplify.o %/param.o,$(QUERY_SOURCES:src/query/%.c=$(BUILD)/lib/selvage/%.o))
HELPERS := $(BUILD)/lib/selvage/simplify $(BUILD)/lib/selvage/param
LINKS := $(BUILD)/selvage $(BUILD)/include $(BUILD)/share/selvage/templates $(BUILD)/share/selvage/games

.PHONY: all mpi deps test reports check-reports audit bench fuzz lint format install dist clean
.DELETE_ON_ERROR:

# $(BUILD) is laid out as an installation is, since the program finds its files from its own path.
all: $(BUILD)/bin/selvage $(LIBRARY) $(QUERIES) $(HELPERS) mpi | $(LINKS)

AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

deps:
	@missing=$$(for package in $(PACKAGES) $(MORE_PACKAGES); do \
	    dpkg-query -W -f '$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || echo $$package; \
	done); \
	if [ -n "$$missing" ]; then \
	    as_root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	    $$as_root apt-get update && $$as_root env DEBIAN_FRONTEND=noninteractive \
	        apt-get install -y --no-install-recommends $$missing; \
	fi

$(BUILD)/objects/src/tool/%.o: src/tool/%.c Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(STRICT_FLAGS) $(TOOL_FLAGS)

# The results stream takes NULL for %s, of which GCC would warn. Without contraction, a seed gives the
# same search on every processor.
$(BUILD)/objects/src/%.o: src/%.c Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(STRICT_FLAGS) $(LIB_FLAGS) $(GCC_FLAGS) -ffp-contract=off -fno-math-errno

$(BUILD)/objects/tests/%.o: tests/%.c Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_FLAGS)

$(LIBRARY): $(call objects_of,$(LIB_SOURCES))
	@mkdir -p $(@D)
	rm -f $@
	$(AR) qcs $@ $^

$(QUERIES): $(BUILD)/lib/selvage/%.o: $(BUILD)/objects/src/query/%.o
	install -D -m 644 $< $@

$(HELPERS): $(BUILD)/lib/selvage/%: $(BUILD)/objects/src/query/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ -Wl,--as-needed -lflint -lmpfr -lgmp -lm -pthread

# The plug-in for clusters is built only where Open MPI is installed.
mpi: | $(AFTER_DEPS)
	@if pkg-config --exists ompi-c; then $(MAKE) -s $(BUILD)/lib/selvage/mpi.so; fi

$(BUILD)/lib/selvage/mpi.so: src/mpi/mpi.c src/lib/walk/cluster.h
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(STRICT_FLAGS) $(WERROR) $(CFLAGS) $(LIB_FLAGS) $(call includes_of,ompi-c) -shared -fPIC $< -o $@ \
	    $(LDFLAGS) $$(pkg-config --libs ompi-c)

$(BUILD)/bin/selvage: $(call objects_of,$(TOOL_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $$(pkg-config --libs $(TOOL_MODULES)) -lbtparse

$(BUILD)/selvage: TARGET := $(BUILD)/bin/selvage
$(BUILD)/include: TARGET := src/include
$(BUILD)/share/selvage/templates: TARGET := templates
$(BUILD)/share/selvage/games: TARGET := lit/games
$(LINKS): | $(BUILD)/bin/selvage
	@mkdir -p $(@D)
	ln -sfnr $(TARGET) $@

$(BUILD)/run-tests: $(call objects_of,$(TEST_SOURCES)) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $$(pkg-config --libs $(TEST_MODULES)) -lcddgmp -lflint -lmpfr -lgmp -lm

$(BUILD)/run-bench: $(call objects_of,$(BENCH_SOURCES))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $$(pkg-config --libs glib-2.0) -lgmp

test: all $(BUILD)/run-tests
	$(BUILD)/run-tests $(BUILD)/selvage

bench: all $(BUILD)/run-bench
	$(BUILD)/run-bench $(BUILD)/selvage $(PARTS)

reports: all
	$(BUILD)/selvage build --index --to md,tex,html,pdf $(WRITEUPS)

check-reports: all
	$(BUILD)/selvage build --check --index $(WRITEUPS)

audit: all
	$(BUILD)/selvage audit $(WRITEUPS)

# The parsers are built again by clang, with the shipped games, which GCC's build tangles. A refusal
# calls exit or _exit, and the fuzzer catches it there.
FUZZED := attributes math markdown bibliography stream values ordinals positions
FUZZ_SECONDS ?= 30
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
$(BUILD)/objects/tests/fuzz/%.o: TEST_FLAGS += $(TOOL_FLAGS)
$(BUILD)/bin/run-fuzz: $(call objects_of,$(wildcard tests/fuzz/*.c) $(filter-out %/main.c,$(TOOL_SOURCES))) \
	    $(wildcard $(BUILD)/tangled/games/uses/*.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -w -D_GNU_SOURCE -D__clang_analyzer__ -Isrc/include -fsanitize=fuzzer \
	    -Wl,--wrap=exit,--wrap=_exit,--wrap=sv_progress,--wrap=__gmpz_pow_ui \
	    $^ -o $@ $$(pkg-config --libs $(TOOL_MODULES)) -lbtparse -lcddgmp -lflint -lmpfr -lgmp -lm

fuzz: all
	$(BUILD)/selvage tangle tests/fuzz/games.md --out $(BUILD)/fuzz
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS) -w' GCC_FLAGS= WERROR= $(BUILD)/fuzz/bin/run-fuzz
	ln -sfn ../share $(BUILD)/fuzz/share
	$(MAKE) $(FUZZED:%=fuzz/%)

fuzz/%:
	@mkdir -p $(BUILD)/fuzz/corpus/$*
	split -l 1 --filter='xargs -d "\n" printf %b > $$FILE' tests/fuzz/seeds/$* $(BUILD)/fuzz/corpus/$*/seed-
	FUZZED=$* ASAN_OPTIONS=detect_leaks=0 $(BUILD)/fuzz/bin/run-fuzz -fork=1 -close_fd_mask=3 -max_len=1200 -timeout=10 \
	    -ignore_ooms=0 -ignore_timeouts=0 -max_total_time=$(FUZZ_SECONDS) \
	    -artifact_prefix=$(BUILD)/fuzz/$*- $(BUILD)/fuzz/corpus/$*

TIDIED := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDIED)
$(TIDIED): tidy/%:
	clang-tidy --quiet $* -- $(BASE_FLAGS) $(if $(filter src/tool/% tests/fuzz/%,$*),$(TOOL_FLAGS)) \
	    $(if $(filter src/tool/%,$*),,$(TEST_FLAGS)) $(if $(filter src/mpi/%,$*),$(call includes_of,ompi-c))

lint: $(TIDIED)
	@clang-format --dry-run -Werror $(FORMATTED)
	tsc --noEmit --allowJs --checkJs --strict --target es2020 --lib es2020,dom,dom.iterable templates/*.js tests/tool/*.js

format:
	@clang-format -i $(FORMATTED)

ROOT = $(DESTDIR)$(PREFIX)
install: all
	install -D $(BUILD)/bin/selvage "$(ROOT)/bin/selvage"
	install -D -m 644 -t "$(ROOT)/include" src/include/selvage.h
	install -D -m 644 -t "$(ROOT)/include/selvage" src/include/selvage/*.h
	install -D -m 644 -t "$(ROOT)/lib" $(LIBRARY)
	install -D -m 644 -t "$(ROOT)/lib/selvage" $(QUERIES)
	install -D -t "$(ROOT)/lib/selvage" $(HELPERS) $$(ls $(BUILD)/lib/selvage/*.so 2>/dev/null)
	install -D -m 644 -t "$(ROOT)/share/selvage/templates" templates/*
	install -D -m 644 -t "$(ROOT)/share/selvage/games" lit/games/*.md
	install -D -m 644 -t "$(ROOT)/share/doc/selvage" LICENSE docs/*.md docs/*.png
	install -D -m 644 -t "$(ROOT)/share/man/man1" docs/selvage.1
	install -D -m 644 src/completion.bash "$(ROOT)/share/bash-completion/completions/selvage"
	install -d "$(ROOT)/lib/pkgconfig"
	sed 's/@VERSION@/$(VERSION)/' src/selvage.pc.in > "$(ROOT)/lib/pkgconfig/selvage.pc"

DISTRIBUTED := .ci .clang-format .clang-tidy .gitignore CHANGELOG.md LICENSE Makefile README.md \
	docs figures lit reports src templates tests
dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/selvage-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --numeric-owner \
	    --exclude='*.pdf' --exclude='*.aux' --exclude='*.log' --exclude='*.out' \
	    --exclude='reports/*.html' --exclude='*.toc' --exclude='*.audit.md' --exclude=.selvage \
	    --transform='s,^,selvage-$(VERSION)/,' $(DISTRIBUTED)

clean:
	rm -rf $(BUILD)

-include $(patsubst %.o,%.d,$(call objects_of,$(filter %.c,$(C_FILES))))
