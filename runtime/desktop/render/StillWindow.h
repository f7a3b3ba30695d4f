#pragma once

#include "desktop/session/PlayerValues.h"

namespace tsumiki {

/// What a picture is to show over a frame, besides its HUD.
struct StillScreen {
    player::ScreenKind kind = player::ScreenKind::None;
    bool showsMessage = true;
    /// For the looks screen: the slot that is open, and the looks that are worn, as in a `View`.
    QString slot = {};
    Json looks = Json::object();
    player::Surroundings surroundings = {};
    QString language = studioLanguage();
};

/// The window of a presenter that only shows one frame: nothing runs or sounds, and nothing is loaded or kept. So the
/// keys are the default ones, and a message is at its first page.
class StillWindow final : private player::Window {
public:
    StillWindow(const Session& session, QSize size, const StillScreen& screen);
    StillWindow(const Project& project, player::Status status, QSize size, const StillScreen& screen);

    player::Presenter& presenter() { return m_presenter; }

private:
    StillWindow(const player::Description& game, player::Status status, QSize size, const StillScreen& screen);

    std::string translate(const std::string& english) override;
    double seconds() override { return 0; }
    std::string load(player::StorageKey storageKey) override;
    std::string store(player::StorageKey, const std::string&) override { return {}; }
    void offerSaveFile(const std::string&) override {}
    void askForSaveFile() override {}
    std::uint32_t begin(player::Purpose, const Json&, const std::string&) override { return 0; }
    void warn(const std::string&) override {}
    void holdMouse(bool) override {}
    void perform(player::Command) override {}
    void playEffect(const std::string&) override {}
    void playMusic(const player::MusicChange&) override {}
    double secondsOf(const std::string&) override { return 0; }
    void stopSounds() override {}
    player::Volume volume() override { return {}; }
    void setVolume(player::Volume) override {}

    Json m_looks;
    std::string m_savedGame;
    PlayedLanguage m_language;
    player::Presenter m_presenter;
};

} // namespace tsumiki
