# The programs that log in through a real sshd need one. Where none can be had, those alone fail.
$(filter %ssh,$(TESTS) $(BENCHES)): | build/sshd/sshd

build/sshd/sshd: always
	@sh src/build/sshd.sh || true
