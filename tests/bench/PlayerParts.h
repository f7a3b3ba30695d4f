#pragma once

#include "desktop/audio/Speaker.h"
#include "desktop/render/GameView.h"
#include "tests/bench/Measure.h"

namespace tsumiki {

/// What `tsumiki-player` is made of.
struct PlayerParts {
    explicit PlayerParts(const Project& project, const std::optional<Replay>& replay = {})
        : player(view, speaker, project, std::make_unique<Session>(Session::Mode::Play), {{}, {}, replay, true})
    {
        view.resize(kBenchSize);
        view.show();
    }

    GameView view;
    Speaker speaker;
    Player player;
};

} // namespace tsumiki
