package app.yallega.protocol;

public final class Hex {
    private static final String DIGITS = "0123456789ABCDEF";

    private Hex() {}

    public static String of(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte value : bytes) text.append(DIGITS.charAt((value >> 4) & 15)).append(DIGITS.charAt(value & 15));
        return text.toString();
    }

    public static byte[] toBytes(String text) {
        byte[] bytes = new byte[text.length() / 2];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) Integer.parseInt(text.substring(2 * at, 2 * at + 2), 16);
        }
        return bytes;
    }
}
