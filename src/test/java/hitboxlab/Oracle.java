package hitboxlab;

import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import java.math.BigDecimal;
import java.math.BigInteger;

/** The truth by another road: whole numbers and edges only, with no centers, halves or code of the program's. */
public final class Oracle {
    private Oracle() {}

    public static Contact contact(Scene scene) {
        int x = separation(
                scene.r1().x(), scene.r1().width(), scene.r2().x(), scene.r2().width());
        int y = separation(
                scene.r1().y(), scene.r1().height(), scene.r2().y(), scene.r2().height());
        return x > 0 || y > 0 ? Contact.APART : x == 0 || y == 0 ? Contact.TOUCHING : Contact.OVERLAPPING;
    }

    private static int separation(BigDecimal at1, BigDecimal size1, BigDecimal at2, BigDecimal size2) {
        BigInteger a = whole(at1);
        BigInteger b = a.add(whole(size1));
        BigInteger c = whole(at2);
        BigInteger d = c.add(whole(size2));
        return Math.max(a.min(b).compareTo(c.max(d)), c.min(d).compareTo(a.max(b)));
    }

    private static BigInteger whole(BigDecimal number) {
        return number.movePointRight(50).toBigIntegerExact();
    }
}
