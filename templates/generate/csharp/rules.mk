# Mono's compiler and runtime. Debian has them in mono-mcs.
CSC = mcs
MONO = mono

replay: replay.exe
	printf '#!/bin/sh\nexec $(MONO) "$$(dirname "$$0")/replay.exe" "$$@"\n' > $@
	chmod +x $@

replay.exe: *.cs
	$(CSC) -optimize+ -out:$@ *.cs

test: replay
	./replay --check < vectors.csv

clean:
	rm -f replay replay.exe

.PHONY: test clean
