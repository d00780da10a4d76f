package hitboxlab.lesson.course;

import hitboxlab.text.Message;

/** An answer on offer, and why it is right or what mistake leads to it. */
public record Choice(Message label, boolean right, Message reason) {}
