// The module that an exported page runs. `runtime/web/src/model.ts` is its other side.

#include "player/page/Page.h"

#include <deque>

#define EXPORT extern "C" __attribute__((visibility("default")))

/// Gives the page a call. It answers through `reserveText`.
extern "C" void callPage(const char* text, std::size_t size);

namespace tsumiki::player {
namespace {

/// The call or the answer that is crossing. Each is parsed at once, so calls may nest.
std::string crossing;
std::deque<std::vector<std::uint8_t>> lent;

template<typename Answer = Json, typename... Values> Answer ask(const char* name, const Values&... values)
{
    const std::string call = printed(Json::array({name, toJson(values)...}));
    callPage(call.data(), call.size());
    Answer answer{};
    fromJson(parsed(crossing), answer);
    return answer;
}

class Browser final : public PageWindow {
public:
    std::string translate(const std::string& english) override { return ask<std::string>("translate", english); }
    double seconds() override { return ask<double>("seconds"); }
    CalendarTime calendarTime() override { return ask<CalendarTime>("calendarTime"); }
    std::string takePicture(int width, int height) override { return ask<std::string>("takePicture", width, height); }
    std::string load(StorageKey storageKey) override { return ask<std::string>("load", storageKey); }
    std::string store(StorageKey storageKey, const std::string& text) override
    {
        return ask<std::string>("store", storageKey, text);
    }
    void offerSaveFile(const std::string& text) override { ask("offerSaveFile", text); }
    void askForSaveFile() override { ask("askForSaveFile"); }
    void offerRunFile(const std::string& text) override { ask("offerRunFile", text); }
    bool copyText(const std::string& text) override { return ask<bool>("copyText", text); }
    std::uint32_t begin(Purpose purpose, const Json& header, const std::string& saved) override
    {
        return ask<std::uint32_t>("begin", purpose, header, saved);
    }
    void showOverlay(const OverlayChange& change) override { ask("showOverlay", change); }
    void warn(const std::string& text) override { ask("warn", text); }
    void holdMouse(bool holds) override { ask("holdMouse", holds); }
    void perform(Command command) override { ask("perform", command); }
    void chooseLanguage(const std::string& code) override { ask("chooseLanguage", code); }
    void playEffect(const std::string& name) override { ask("playEffect", name); }
    void playMusic(const MusicChange& change) override { ask("playMusic", change); }
    double secondsOf(const std::string& asset) override { return ask<double>("secondsOf", asset); }
    void stopSounds() override { ask("stopSounds"); }
    Volume volume() override { return ask<Volume>("volume"); }
    void setVolume(Volume volume) override { ask("setVolume", volume); }
};

Browser browser;
Page page(browser);

/// `call` is a name, and then the arguments.
template<typename Function> Json invoke(Function function, const Json& call)
{
    using Parts = Signature<Function>;
    typename Parts::Arguments arguments;
    std::size_t place = 0;
    std::apply([&](auto&... argument) { (fromJson(++place < call.size() ? call[place] : Json(), argument), ...); },
               arguments);
    const auto run
        = [&](const auto&... argument) { return (page.owner<typename Parts::Owner>().*function)(argument...); };
    Json answer;
    if constexpr (std::is_void_v<typename Parts::Result>)
        std::apply(run, arguments);
    else
        answer = toJson(std::apply(run, arguments));
    return answer;
}

} // namespace

EXPORT char* reserveText(std::size_t size)
{
    crossing.resize(size);
    return crossing.data();
}

/// Room for a `Span` of the next call.
EXPORT std::uint8_t* reserveBytes(std::size_t size)
{
    return lent.emplace_back(size).data();
}

/// Runs the call in the reserved text. Its answer ends with a zero.
EXPORT const char* call()
{
    const Json request = parsed(crossing);
    std::string name;
    Json answer;
    if (request.is_array() && !request.empty())
        fromJson(request[0], name);
    forEachCallOfThePage([&](std::string_view offered, const char*, auto function) {
        if (offered == name)
            answer = invoke(function, request);
    });
    lent.clear();
    crossing = printed(answer);
    return crossing.c_str();
}

} // namespace tsumiki::player
