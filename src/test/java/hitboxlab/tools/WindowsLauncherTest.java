package hitboxlab.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class WindowsLauncherTest {
    private static String program(int emptyElements) {
        return "MZ\0<assembly a=\"1\"><asmv3:windowsSettings></asmv3:windowsSettings>"
                + "<supportedOS Id=\"x\"></supportedOS>".repeat(emptyElements) + "</assembly>\0rest";
    }

    @Test
    void theManifestGainsItsLineAndNothingMoves() {
        assertThat(WindowsLauncher.withUtf8(program(9)))
                .hasSameSizeAs(program(9))
                .startsWith("MZ\0<assembly")
                .endsWith(" \0rest")
                .contains(">UTF-8</activeCodePage></asmv3:windowsSettings><supportedOS Id=\"x\"/>");
    }

    @Test
    void aManifestWithNoRoomStopsTheBuild() {
        assertThatIllegalStateException().isThrownBy(() -> WindowsLauncher.withUtf8(program(1)));
    }
}
