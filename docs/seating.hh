# hollyhock script 1
# Seating Couples: a row of n empty chairs between guests a and b, each "L" or "R".

# A player may not seat a couple right beside one of his or her own.
fits(a, n, b) = n > 0 or a != b
seatings(a, n, b, p) = [row(a,k,p) + row(p,n-2-k,b)
                        for k in 0..n-2 if fits(a,k,p) and fits(p,n-2-k,b)]
row(a, n, b) = {seatings(a,n,b,"L") | seatings(a,n,b,"R")}

table [row("L",n,"L"), row("L",n,"R")] n=1..11
all([row("L",n,"L") == seating_couples("L",n,"L") for n in 1..40])
