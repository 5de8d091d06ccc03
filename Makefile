# Each target first installs the system packages that it needs. Pass flags with ARGS, as in
#   make serve ARGS="--listen 0.0.0.0"

.PHONY: play serve dist test screenshots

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
	shellcheck etc/setup.sh etc/package/*.sh .ci/run
	flake8 docs/examples
	mypy --strict --cache-dir target/mypy docs/examples
	cargo fmt --all --check
	cargo check --locked --workspace --all-targets
	cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps --document-private-items
	cargo build --locked --workspace
	cargo test --locked --workspace

screenshots:
	@etc/setup.sh test
	cargo test --locked --workspace --test window the_manuals_pictures -- --ignored
