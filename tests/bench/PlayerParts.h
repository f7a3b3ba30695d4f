#pragma once

#include "GameView.h"
#include "Measure.h"
#include "Speaker.h"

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
