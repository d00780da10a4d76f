package hitboxlab.lab.model;

import hitboxlab.code.Listing;
import hitboxlab.code.run.NumberKind;
import hitboxlab.text.Message;

/** A function from My Code that a game runs in place of its own test: the learner's, or a bug from the hunt. */
public record BorrowedTest(Message title, Listing listing, NumberKind numbers, boolean isLearners) {}
