#pragma once

#include "player/Presenter.h"

#include <QStringList>

namespace tsumiki {

/// A presenter with a window that only notes what it is asked, and a clock that moves when it is told to.
struct FakeWindow final : player::Window {
    explicit FakeWindow(const player::Description& game, const player::Surroundings& surroundings = {},
                        std::map<player::StorageKey, std::string> kept = {})
        : stored(std::move(kept)), presenter(*this, surroundings, game)
    {
        presenter.resize(400, 200);
        presenter.open();
        presenter.noteFrame({}, player::Cause::Live);
    }

    std::string translate(const std::string& english) override { return translation ? translation(english) : english; }
    double seconds() override { return now; }
    player::CalendarTime calendarTime() override { return calendar; }
    std::string takePicture(int, int) override { return picture; }
    std::string load(player::StorageKey storageKey) override
    {
        ++loads;
        return stored[storageKey];
    }
    std::string store(player::StorageKey storageKey, const std::string& text) override
    {
        if (text.size() > longestStored)
            return "No room.";
        if (refusal.empty())
            stored[storageKey] = text;
        return refusal;
    }
    void offerSaveFile(const std::string& text) override { saveFile = text; }
    void askForSaveFile() override { isAskedForFile = true; }
    void offerRunFile(const std::string& text) override { runFile = text; }
    bool copyText(const std::string& text) override
    {
        copied = text;
        return refusal.empty();
    }
    std::uint32_t begin(player::Purpose, const player::Json& newHeader, const std::string& newSaved) override
    {
        header = newHeader;
        saved = newSaved;
        return ++seed;
    }
    bool isInThePast() override { return hasFuture; }
    void warn(const std::string& text) override { warnings << QString::fromStdString(text); }
    void holdMouse(bool holds) override { holdsMouse = holds; }
    void perform(player::Command command) override { commands.push_back(command); }
    void chooseLanguage(const std::string& code) override { language = code; }
    void playEffect(const std::string& name) override { effects << QString::fromStdString(name); }
    void playMusic(const player::MusicChange& change) override
    {
        using enum player::Channel;
        (change.channel == Music ? music : change.channel == Ambient ? ambient : jingle) = change;
    }
    double secondsOf(const std::string& asset) override { return soundLengths[asset]; }
    void stopSounds() override
    {
        effects.clear();
        music = ambient = jingle = player::MusicChange();
    }
    player::Volume volume() override { return level; }
    void setVolume(player::Volume volume) override { level = volume; }

    player::Taker press(const char* name, bool isDown = true, bool isRepeat = false)
    {
        return presenter.key(*core::keyNamed(name), isDown, isRepeat);
    }

    void tap(std::initializer_list<const char*> names)
    {
        for (const char* name : names) {
            press(name);
            press(name, false);
        }
    }

    /// On one gamepad, each after the other.
    void tapPad(std::initializer_list<player::PadButton> buttons)
    {
        for (const player::PadButton button : buttons) {
            presenter.notePads({{.id = 7, .buttons = 1 << static_cast<int>(button)}});
            presenter.notePads({{.id = 7}});
        }
    }

    static QString wordFor(const core::ScreenCommand& command)
    {
        if (const auto* enter = std::get_if<core::Enter>(&command))
            return "enter " + QString::fromStdU16String(enter->text);
        if (std::holds_alternative<core::Skip>(command))
            return "skip";
        const auto words
            = [](const char* verb, const core::Name& name) { return verb + QString::fromStdU16String(name); };
        if (const auto* use = std::get_if<core::Use>(&command))
            return words("use ", use->item);
        if (const auto* equip = std::get_if<core::Equip>(&command))
            return words("equip ", equip->item);
        if (const auto* unequip = std::get_if<core::Unequip>(&command))
            return words("unequip ", unequip->slot);
        if (const auto* buy = std::get_if<core::Buy>(&command))
            return words("buy ", buy->item) + ' ' + QString::number(buy->count);
        if (const auto* sell = std::get_if<core::Sell>(&command))
            return words("sell ", sell->item) + ' ' + QString::number(sell->count);
        const auto* choose = std::get_if<core::Choose>(&command);
        return choose ? QString("choose %1").arg(choose->choice) : "close";
    }

    /// The input of a frame that runs a tick, in words: "2 +KeyW" is the second seat pressing W, and an x cancels.
    QStringList input(const std::optional<player::Lens>& lens = {})
    {
        now += 0.04;
        QStringList words;
        for (const auto& [tick, seat, change] : presenter.planFrame(lens).input) {
            QString word = "ray";
            if (const auto* key = std::get_if<core::KeyChange>(&change))
                word = QString(key->down ? "+" : "-") + std::string(core::keys()[key->key].name).c_str();
            else if (const auto* cancel = std::get_if<core::Cancel>(&change))
                word = QString("x") + std::string(core::keys()[cancel->key].name).c_str();
            else if (const auto* pointer = std::get_if<core::Pointer>(&change))
                word = QString("at %1,%2").arg(pointer->x).arg(pointer->y);
            else if (const auto* turn = std::get_if<core::WheelTurn>(&change))
                word = QString("wheel %1").arg(turn->notches);
            else if (const auto* look = std::get_if<core::Look>(&change))
                word = QString("look %1,%2").arg(look->yaw).arg(look->pitch);
            else if (const auto* stick = std::get_if<core::Stick>(&change))
                word = QString("stick %1,%2").arg(stick->x).arg(stick->y);
            else if (std::holds_alternative<core::PartialLook>(change))
                word = "no ray";
            else if (const auto* command = std::get_if<core::ScreenCommand>(&change))
                word = wordFor(*command);
            words << (seat == 0 ? word : "2 " + word);
        }
        return words;
    }

    const player::Screen& screen() { return presenter.menu().screen(); }

    const player::Hud& hud() const { return presenter.hud(); }

    /// One of the screen's, or an empty one.
    player::Part part(const std::string& id)
    {
        const player::Part* found = screen().root.find(id);
        return found ? *found : player::Part();
    }

    /// The ids of the screen's controls.
    QString controls()
    {
        QStringList ids;
        screen().root.findIf([&](const player::Part& each) {
            if (each.takesFocus)
                ids << QString::fromStdString(each.id);
            return false;
        });
        return ids.join(' ');
    }

    player::Translator::Lookup translation;
    double now = 0;
    bool hasFuture = false;
    std::string refusal;
    std::size_t longestStored = std::string::npos;
    int loads = 0;
    player::CalendarTime calendar;
    std::string picture;
    std::map<player::StorageKey, std::string> stored;
    player::Json header;
    std::string saved;
    std::uint32_t seed = 4'000'000'000;
    std::string saveFile;
    std::string runFile;
    std::string copied;
    bool isAskedForFile = false;
    QStringList warnings;
    QStringList effects;
    player::MusicChange music;
    player::MusicChange ambient;
    player::MusicChange jingle;
    std::map<std::string, double> soundLengths;
    std::vector<player::Command> commands;
    std::string language;
    player::Volume level;
    bool holdsMouse = false;
    player::Presenter presenter;
};

inline player::Description soloGame()
{
    return {.title = "Solo", .pauseKeys = {*core::keyNamed("Escape")}};
}

inline player::Description duelGame()
{
    player::Description game = soloGame();
    game.seats = 2;
    game.language = "en";
    game.languages = {{"en", "English"}, {"ja", "日本語"}};
    game.opponents = {"Ann", "Bo"};
    game.options = {{.name = "speed", .label = "Speed", .least = 0, .most = 1, .stride = 0.1}};
    game.slots = {{.name = "hat", .label = "Hat", .defaultValue = "b", .options = {{"a"}, {"b"}, {"c", "C", "Tall"}}},
                  {.name = "table", .label = "Table", .owner = 0, .options = {{"x"}, {"y"}}}};
    return game;
}

} // namespace tsumiki
