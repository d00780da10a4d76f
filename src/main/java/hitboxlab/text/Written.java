package hitboxlab.text;

import java.math.BigDecimal;
import java.util.function.Function;

/** An argument of a message that holds numbers of its own. They are shortened, or not, like the message's. */
public interface Written {
    String text(Function<BigDecimal, String> digits);
}
