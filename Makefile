# Each target first installs the system packages that it needs. Pass flags with ARGS, as in
#   make serve ARGS="--listen 0.0.0.0"

.PHONY: play serve dist test screenshots licences bench soak fuzz simulate plant

PEERS = tests/peers/node_modules/.package-lock.json

play:
	@etc/setup.sh play
	cargo run --release --locked -p wargame-gui -- --local $(ARGS)

serve:
	@etc/setup.sh serve
	cargo run --release --locked -p wargamed -- $(ARGS)

dist:
	@etc/setup.sh dist
	cargo build --release --locked -p wargamed -p wargame-gui
	etc/package/build.sh

test:
	@etc/setup.sh test
	$(MAKE) $(PEERS)
	cd tests/peers && npm run --silent lint
	shellcheck etc/setup.sh etc/package/*.sh .ci/run tests/fuzz/run.sh
	flake8 docs/examples tests/plant.py
	mypy --strict --cache-dir target/mypy docs/examples tests/plant.py
	cargo fmt --all --check
	cargo check --locked --workspace --all-targets
	cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps --document-private-items
	cargo build --locked --workspace
	cargo test --locked --workspace

screenshots:
	@etc/setup.sh test
	cargo test --locked --workspace --test window the_manuals_pictures -- --ignored

licences:
	cargo deny --version || cargo install --locked cargo-deny
	cargo deny --locked check --config etc/deny.toml licenses bans sources

# The long trials. None is part of `make test`.

bench:
	@etc/setup.sh bench
	$(MAKE) $(PEERS)
	cargo build --release --locked -p wargamed -p wargame-load
	ulimit -n $$(ulimit -H -n) && target/release/wargame-load bench $(ARGS)

soak:
	@etc/setup.sh serve
	cargo build --release --locked -p wargamed -p wargame-load
	ulimit -n $$(ulimit -H -n) && target/release/wargame-load soak $(ARGS)

fuzz:
	@etc/setup.sh fuzz
	tests/fuzz/run.sh $(or $(ARGS),600)

simulate:
	@etc/setup.sh serve
	cargo test --release --locked -p wargamed --lib simulation::many_seeds -- --ignored --nocapture

plant:
	@etc/setup.sh test
	tests/plant.py

$(PEERS): tests/peers/package-lock.json
	cd tests/peers && npm ci --ignore-scripts --no-audit --no-fund --loglevel error
