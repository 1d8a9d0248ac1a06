/// FNV-1a, the same on every platform and in every release. It notices damage, and is no defence against forgery.
pub fn checksum(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
