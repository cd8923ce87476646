# hollyhock script 1
# Every later release must run this file, and print script-1.out. Never edit either.
G = hackenbush("BR") + domineering(2,3); G; -G
cake(r,c) = {cake(r,k) + cake(r,c-k) for k in 1..c-1
           | cake(k,c) + cake(r-k,c) for k in 1..r-1}
lasker(n) =
    impartial([lasker(k) for k in 0..n-1] ++ [lasker(k) + lasker(n-k) for k in 1..n-1])
fib(n) = if n < 2 then n    # a comment
         else fib(n-1) + fib(n-2)
[cake(4,16), lasker(7), fib(90) % 1000, 7 // 2]
xs = [k^2 for k in 1..5 if k != 3]
xs[0]; xs[-1]; len(xs); sum(xs); max(xs)
outcome(clobber(repeat("xo", 3))) == P and not 1 || *
cool({3||2|1}, 1/2); atomic_weight(^^*)
table cake(r,c) r=1..2 c=1..4
