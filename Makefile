# Each target first installs the system packages that it needs. Pass flags with ARGS, as in
#   make serve ARGS="--listen 0.0.0.0"

.PHONY: play serve web dist test scripts licences api wasm browser screenshots bench bench-web soak fuzz simulate plant packages puzzles

TARGET = $(abspath $(or $(CARGO_TARGET_DIR),target))
WEB_CLIENT = $(TARGET)/web
PEERS = tests/peers/node_modules/.package-lock.json
BROWSER = tests/browser/node_modules/.package-lock.json
# The end-to-end tests spend half their time waiting, so a core takes two.
TEST_THREADS = $(shell echo $$((2 * $$(nproc))))
PYTHON = docs/examples etc/package tests/api tests/plant.py

play:
	@etc/setup.sh play
	cargo run --profile play --locked -p wargame-gui -- --local $(ARGS)

serve: web
	WARGAME_WEB_CLIENT="$(WEB_CLIENT)" cargo run --profile serve --locked -p wargamed -- $(ARGS)

# The browser client's files, in target/web.
web:
	@etc/setup.sh serve
	etc/tools.sh wasm build --profile web --locked -p wargame-web -p wargame-unpack
	cargo run --locked -p wargame-pack -- $(TARGET)/wasm/wasm32-unknown-unknown/web $(WEB_CLIENT)

dist: web
	@etc/setup.sh dist
	WARGAME_WEB_CLIENT="$(WEB_CLIENT)" cargo build --release --locked -p wargamed -p wargame-gui
	etc/package/build.sh

test:
	@etc/setup.sh test
	$(MAKE) scripts licences
	cargo fmt --all --check
	cargo check --locked --workspace --all-targets
	cargo clippy --locked --workspace --all-targets -- -D warnings
	$(MAKE) api wasm ARGS=
	RUST_TEST_THREADS=$(TEST_THREADS) cargo test --locked --workspace
	$(MAKE) browser ARGS=

# The parts of `make test` that are of use alone.

scripts: $(PEERS) $(BROWSER)
	cd tests/peers && npm run --silent lint
	cd tests/browser && npm run --silent lint
	shellcheck etc/*.sh etc/package/*.sh .ci/run tests/*/*.sh
	flake8 $(PYTHON)
	mypy --strict --cache-dir target/mypy $(PYTHON)
	tests/plant.py --check

licences:
	etc/tools.sh deny --locked check --config etc/deny.toml licenses bans sources

# No other `cargo doc` has the cfg, so none can pass for this one and leave the JSON stale.
api:
	RUSTDOC="$(CURDIR)/tests/api/rustdoc.sh" RUSTDOCFLAGS="-D warnings --cfg with_json" \
		cargo doc --locked --workspace --no-deps --document-private-items
	python3 -B tests/api/check.py $(ARGS)

wasm:
	etc/tools.sh wasm check --locked -p wargame-common -p wargame-client

# ARGS may name files of tests/browser.
browser: web $(BROWSER)
	@etc/setup.sh test
	cargo test --quiet --locked --workspace --no-run
	cd tests/browser && CARGO_TARGET_DIR="$(TARGET)" npm test --silent -- $(or $(ARGS),*.test.js)

screenshots:
	@etc/setup.sh test
	cargo test --locked --workspace --test window the_manuals_pictures -- --ignored
	WARGAME_SCREENSHOTS="$(TARGET)/screens" $(MAKE) browser ARGS="screens.test.js club-screens.test.js alone.test.js games.test.js"
	cp "$(TARGET)/screens/1280x800-alone-third-mission.png" docs/pictures/campaign.png
	cp "$(TARGET)/screens/1280x800-turning-point.png" docs/pictures/review.png
	cp "$(TARGET)/screens/1280x800-en-club-lobby.png" docs/pictures/lobby.png
	cd "$(TARGET)/screens" && convert $(foreach name,start battle wonders,360x740-en-$(name).png) \
		-bordercolor none -border 6x0 +append -strip "$(CURDIR)/docs/pictures/phone.png"

# The long trials. None is part of `make test`.

bench:
	@etc/setup.sh bench
	$(MAKE) $(PEERS)
	cargo build --release --locked -p wargamed -p wargame-load
	ulimit -n $$(ulimit -H -n) && target/release/wargame-load bench $(ARGS)

bench-web: web $(BROWSER)
	@etc/setup.sh test
	cargo build --release --locked -p wargamed
	cd tests/browser && CARGO_TARGET_DIR="$(TARGET)" WARGAMED="$(TARGET)/release/wargamed" node bench.js

soak:
	@etc/setup.sh serve
	cargo build --release --locked -p wargamed -p wargame-load
	ulimit -n $$(ulimit -H -n) && target/release/wargame-load soak $(ARGS)

fuzz:
	@etc/setup.sh fuzz
	tests/fuzz/run.sh $(or $(ARGS),600)

simulate:
	@etc/setup.sh serve
	cargo test --release --locked -p wargamed --lib simulation -- --ignored --nocapture

puzzles:
	GAMES=8000 cargo test --release --locked -p wargame-common --lib wargame::puzzle::mine -- --ignored --nocapture
	GAMES=200000 cargo test --release --locked -p wargame-common --lib duel::puzzle::mine -- --ignored --nocapture

packages: dist
	@etc/setup.sh packages
	tests/package/run.sh $(ARGS)

plant:
	@etc/setup.sh test
	tests/plant.py

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund --loglevel error
