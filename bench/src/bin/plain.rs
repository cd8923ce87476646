//! Officers by the plain mex loop, up to a given heap. Prints its largest value, where that is, and
//! the last value.

fn main() {
    let last: usize =
        std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("the last heap");
    let mut values: Vec<u16> = vec![0, 0];
    let mut seen = [false; 1 << 16];
    for heap in 2..=last {
        // A move takes one counter, and leaves parts a and rest - a, of which the first may be empty.
        let rest = heap - 1;
        for (a, b) in values[..=rest / 2].iter().zip(values[..=rest].iter().rev()) {
            seen[usize::from(a ^ b)] = true;
        }
        values.push(seen.iter().position(|seen| !seen).expect("a value below 2^16") as u16);
        seen[..1024].fill(false);
        assert!(values[heap] < 512, "only 1,024 marks are cleared");
    }
    let largest = values.iter().max().expect("a value");
    let at = values.iter().position(|value| value == largest).expect("a heap");
    println!("{largest} {at} {}", values[last]);
}
