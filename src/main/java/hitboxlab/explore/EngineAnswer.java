package hitboxlab.explore;

import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Engine;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/** Holds what one engine says of a scene and, where that is not what the exact center test says, why. */
record EngineAnswer(Engine engine, Optional<Boolean> hit, Optional<Message> whyItDiffers) {
    static List<EngineAnswer> allFor(Scene scene) {
        return Engine.COMPARED.stream()
                .map(engine -> new EngineAnswer(engine, engine.answer(scene), engine.whyItDiffers(scene)))
                .toList();
    }

    /** It is a dash where the engine cannot take the scene. */
    String text() {
        return hit.map(String::valueOf).orElse("-");
    }

    Message description() {
        return Message.of(
                "engine.description",
                engine.title(),
                text(),
                whyItDiffers.orElse(Message.of("verbatim", "")),
                engine.call());
    }
}
