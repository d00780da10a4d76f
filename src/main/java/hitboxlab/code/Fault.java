package hitboxlab.code;

import hitboxlab.text.Message;

/** Why a run stopped. Dividing by zero is the function's own failure; anything else means that it cannot be judged. */
public record Fault(Message reason, boolean divisionByZero) {}
