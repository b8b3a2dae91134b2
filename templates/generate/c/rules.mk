CFLAGS = -std=c99 -O3 -Wall -Wextra -Wpedantic
# Fused multiply-adds would change the last bits from one processor to another.
MATHS = -ffp-contract=off -fno-math-errno
CLANG = clang
#if GIMBALS
LIBRARY = allocator.c gimbals.c solver.c
#else
LIBRARY = allocator.c solver.c
#endif

replay: replay.c $(LIBRARY) *.h
	$(CC) $(CFLAGS) $(MATHS) $(LDFLAGS) -o $@ replay.c $(LIBRARY) -lm

test: replay
	./replay --check < vectors.csv

#if FLIES
wasm: wb-module

wb-module: wasm.c $(LIBRARY) *.h
	$(CLANG) --target=wasm32 -O2 $(MATHS) -nostdlib -mbulk-memory -Wl,--no-entry,--export-all,--allow-undefined \
	  -o $@ wasm.c $(LIBRARY)

#endif
clean:
	rm -f replay *.wasm

.PHONY: test wasm clean
