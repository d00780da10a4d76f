package hitboxlab.games.view;

/** The ways out of a game: to Explore with the watched pair, and to My Code with a pair that its function got wrong, or with its mover. */
public record GameLinks(Runnable inspect, Runnable openInEditor, Runnable editMover) {}
