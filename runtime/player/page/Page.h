#pragma once

#include "player/Presenter.h"
#include "player/drawing/Lamps.h"
#include "player/drawing/ShownMaps.h"

#include <memory>

/// The player as an exported page runs it. Both ways, a call is a name and its arguments as JSON. The two lists at the
/// end are all the calls that there are: `Exports.cpp` serves them, and `Declare.cpp` writes their TypeScript.
namespace tsumiki::player {

/// Bytes in the module's memory. Those of an argument last for its call, and those of a result until the next one.
struct Span {
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    TSUMIKI_FIELDS(Span, address, size)
};

struct MeshSpans {
    Span vertices;
    Span indices;
    TSUMIKI_FIELDS(MeshSpans, vertices, indices)
};

struct Advance {
    FramePlan plan;
    /// The plan's, as the rules take it.
    Span input;
    TSUMIKI_FIELDS(Advance, plan, input)
};

/// What the page adds to a `Window`.
class PageWindow : public Window {
public:
    virtual void showOverlay(const OverlayChange& change) = 0;
};

/// The calls that need more than to be passed on.
class Page {
public:
    explicit Page(PageWindow& window) : m_window(window) {}

    void create(const Surroundings& surroundings, const Description& game);
    Taker key(const std::string& code, bool isDown, bool isRepeat);
    /// Nothing if no frame is due.
    std::optional<Advance> takeFrame(const std::optional<Lens>& lens);

    /// `facePictures` is as the core's `Writer` makes it.
    void setFacePictures(int map, Span facePictures);
    /// `layer` is an index.
    void pasteCells(int map, int layer, int column, int row, int width, int depth, Span cells);
    std::vector<PartStyle> partStyles(bool isTopCamera);
    /// Five 32-bit numbers a chunk, as `ChunkUse`.
    Span planChunks(int map, const Lens& lens, double pixelsHigh, const std::vector<Lens>& lamps);
    /// One for each part.
    std::vector<MeshSpans> meshChunk(int map, int chunk, int variant);
    std::string defines(const BatchFeatures& batch, const SceneFeatures& scene);
    double scaleFor(const Detail& detail, bool isPolished, double pixels);
    bool hasFacets(Span vertices, int stride, Span indices);

    /// The object that a call's function belongs to.
    template<typename Owner> Owner& owner()
    {
        if constexpr (std::is_same_v<Owner, Presenter>)
            return *m_presenter;
        else if constexpr (std::is_same_v<Owner, Overlay>)
            return m_presenter->overlay();
        else if constexpr (std::is_same_v<Owner, OpenMenu>)
            return m_presenter->menu();
        else if constexpr (std::is_same_v<Owner, Devices>)
            return m_presenter->devices();
        else
            return std::get<Owner&>(std::tie(*this, m_maps, m_lamps));
    }

private:
    PageWindow& m_window;
    std::unique_ptr<Presenter> m_presenter;
    ShownMaps m_maps;
    Lamps m_lamps;
    /// What the latest `Span`s point into.
    core::Bytes m_input;
    std::vector<ChunkUse> m_uses;
    core::TerrainMeshes m_meshes;
};

/// What the page may call: each one's name, its parameters' names, and its function. `create` comes first.
template<typename Visit> void forEachCallOfThePage(const Visit& visit)
{
    visit("create", "surroundings, game", &Page::create);
    visit("open", "", &Presenter::open);
    visit("setGame", "game", &Presenter::setGame);
    visit("redraw", "", &Presenter::redraw);
    visit("watch", "header", &Presenter::watch);
    visit("standStill", "", &Presenter::standStill);
    visit("pauseWithMenu", "", &Presenter::pauseWithMenu);

    visit("takeSaveFile", "text", &Presenter::takeSaveFile);
    visit("noteRunFile", "outcome", &Presenter::noteRunFile);
    visit("keepRecords", "", &Presenter::keepRecords);
    visit("key", "code, isDown, isRepeat", &Page::key);
    visit("notePads", "pads", &Presenter::notePads);
    visit("noteHold", "hold", &Presenter::noteHold);
    visit("resize", "width, height", &Presenter::resize);
    visit("moveMouse", "x, y", &Devices::moveMouse);
    visit("turnMouse", "right, down", &Devices::turnMouse);
    visit("turnWheel", "notches", &Devices::turnWheel);
    visit("touch", "contact, finger, x, y", &Devices::touch);
    visit("tiltStick", "right, down", &Devices::tiltStick);

    visit("press", "id", &Overlay::press);
    visit("hold", "id, isDown", &Overlay::hold);
    visit("type", "id, text", &OpenMenu::type);
    visit("slide", "id, value", &OpenMenu::slide);
    visit("focus", "id", &OpenMenu::focus);
    visit("tap", "id, x, y", &OpenMenu::tap);
    visit("noteHeight", "id, height", &OpenMenu::noteHeight);

    visit("takeFrame", "lens", &Page::takeFrame);
    visit("planStill", "", &Presenter::planStill);
    visit("noteFrame", "status, cause", &Presenter::noteFrame);
    visit("noteCost", "scriptMilliseconds, drawMilliseconds", &Presenter::noteCost);
    visit("noteWait", "", &Presenter::noteWait);
    visit("noteFault", "text", &Presenter::noteFault);
    visit("detail", "", &Presenter::detail);
    visit("scaleFor", "detail, isPolished, pixels", &Page::scaleFor);

    visit("showMaps", "places", &ShownMaps::show);
    visit("shiftTo", "map", &ShownMaps::shiftTo);
    visit("setFacePictures", "map, facePictures", &Page::setFacePictures);
    visit("pasteCells", "map, layer, column, row, width, depth, cells", &Page::pasteCells);
    visit("partStyles", "isTopCamera", &Page::partStyles);
    visit("setTerrainView", "lens, view", &ShownMaps::setView);
    visit("planChunks", "map, lens, pixelsHigh, lamps", &Page::planChunks);
    visit("meshChunk", "map, chunk, variant", &Page::meshChunk);
    visit("arrangeLamps", "lamps, hasFog, isPolished, detail", &Lamps::arrange);
    visit("defines", "batch, scene", &Page::defines);
    visit("hasFacets", "vertices, stride, indices", &Page::hasFacets);
}

/// What the page must answer.
template<typename Visit> void forEachCallToThePage(const Visit& visit)
{
    visit("translate", "english", &Window::translate);
    visit("seconds", "", &Window::seconds);
    visit("calendarTime", "", &Window::calendarTime);
    visit("takePicture", "width, height", &Window::takePicture);
    visit("load", "storageKey", &Window::load);
    visit("store", "storageKey, text", &Window::store);
    visit("offerSaveFile", "text", &Window::offerSaveFile);
    visit("askForSaveFile", "", &Window::askForSaveFile);
    visit("offerRunFile", "text", &Window::offerRunFile);
    visit("copyText", "text", &Window::copyText);
    visit("begin", "purpose, header, saved", &Window::begin);
    visit("showOverlay", "change", &PageWindow::showOverlay);
    visit("warn", "text", &Window::warn);
    visit("holdMouse", "holds", &Window::holdMouse);
    visit("perform", "command", &Window::perform);
    visit("chooseLanguage", "code", &Window::chooseLanguage);
    visit("playEffect", "name", &Window::playEffect);
    visit("playMusic", "change", &Window::playMusic);
    visit("secondsOf", "asset", &Window::secondsOf);
    visit("stopSounds", "", &Window::stopSounds);
    visit("volume", "", &Window::volume);
    visit("setVolume", "volume", &Window::setVolume);
}

/// The parts of a member function's type.
template<typename Function> struct Signature;
template<typename Class, typename Answer, typename... Parameters> struct Signature<Answer (Class::*)(Parameters...)> {
    using Owner = Class;
    using Result = Answer;
    using Arguments = std::tuple<std::decay_t<Parameters>...>;
};
template<typename Class, typename Answer, typename... Parameters>
struct Signature<Answer (Class::*)(Parameters...) const> : Signature<Answer (Class::*)(Parameters...)> {
};

} // namespace tsumiki::player
