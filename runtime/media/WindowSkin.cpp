#include "media/WindowSkin.h"

namespace tsumiki {

std::optional<WindowSkin> WindowSkin::ofSize(QSize size)
{
    const WindowSkin mv{.size = {192, 192},
                        .background = {0, 0, 96, 96},
                        .pattern = {0, 96, 96, 96},
                        .frame = {96, 0, 96, 96},
                        .corner = 24,
                        .cursor = {96, 96, 48, 48},
                        .cursorCorner = 4,
                        .text = {96, 144, 12, 12},
                        .heading = {96, 168, 12, 12},
                        .repeatsSides = false};
    const WindowSkin vx{.size = {128, 128},
                        .background = {0, 0, 64, 64},
                        .pattern = {0, 64, 64, 64},
                        .frame = {64, 0, 64, 64},
                        .corner = 16,
                        .cursor = {64, 64, 32, 32},
                        .cursorCorner = 4,
                        .text = {64, 96, 8, 8},
                        .heading = {64, 112, 8, 8}};
    const WindowSkin xp{.size = {192, 128},
                        .background = {0, 0, 128, 128},
                        .frame = {128, 0, 64, 64},
                        .corner = 16,
                        .cursor = {128, 64, 32, 32},
                        .cursorCorner = 4};
    const WindowSkin of2000{.size = {160, 80},
                            .background = {0, 0, 32, 32},
                            .frame = {32, 0, 32, 32},
                            .corner = 8,
                            .cursor = {64, 0, 32, 32},
                            .cursorCorner = 8,
                            .text = {0, 48, 16, 16},
                            .heading = {16, 48, 16, 16},
                            .scale = 2};
    for (const WindowSkin& skin : {mv, vx, xp, of2000}) {
        if (skin.size == size)
            return skin;
    }
    return std::nullopt;
}

} // namespace tsumiki
