#include "desktop/input/PadReader.h"

#include "desktop/audio/SdlLock.h"

#include <QGuiApplication>

#include <SDL.h>

namespace tsumiki {
namespace {

constexpr std::chrono::milliseconds kPollPeriod{8};
constexpr std::chrono::milliseconds kSearchPeriod{250};

/// In the order of `PadButton`. The triggers are axes.
constexpr std::array kSdlButtons{SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                 SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT};

/// Once for the process, since the search for devices is slow. It does not wait for a sound device to open.
bool startGamepads()
{
    static std::optional<bool> hasStarted;
    if (hasStarted)
        return *hasStarted;
    const std::unique_lock lock(sdlMutex(), std::try_to_lock);
    if (!lock)
        return false;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window of ours to have the focus, and buttons go by their places, not their letters.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    hasStarted = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    return *hasStarted;
}

player::PadState stateOf(int id)
{
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
    const auto axis = [pad](int which) {
        return SDL_GameControllerGetAxis(pad, static_cast<SDL_GameControllerAxis>(which))
            / double{SDL_JOYSTICK_AXIS_MAX};
    };
    player::PadState state{id,
                           0,
                           {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY),
                            axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)}};
    for (int button = 0; button < std::ssize(kSdlButtons); ++button) {
        const bool isDown = kSdlButtons[button] != SDL_CONTROLLER_BUTTON_INVALID
            ? SDL_GameControllerGetButton(pad, kSdlButtons[button]) != 0
            : axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT + button - static_cast<int>(player::PadButton::LeftTrigger)) > 0.6;
        state.buttons |= isDown ? 1 << button : 0;
    }
    return state;
}

} // namespace

PadReader::PadReader()
{
    connect(&m_timer, &QTimer::timeout, this, &PadReader::poll);
    m_timer.start(kSearchPeriod);
}

PadReader::~PadReader()
{
    for (const int id : m_open)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
}

void PadReader::poll()
{
    if (!startGamepads())
        return;
    SDL_GameControllerUpdate();
    const bool hadAny = !m_open.empty();
    std::erase_if(m_open, [](int id) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        const bool isGone = SDL_GameControllerGetAttached(pad) == SDL_FALSE;
        if (isGone)
            SDL_GameControllerClose(pad);
        return isGone;
    });
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const int id = SDL_JoystickGetDeviceInstanceID(index);
        if (std::ranges::count(m_open, id) == 0 && SDL_IsGameController(index) == SDL_TRUE
            && SDL_GameControllerOpen(index))
            m_open.push_back(id);
    }
    if (hadAny == m_open.empty())
        m_timer.start(hadAny ? kSearchPeriod : kPollPeriod);

    const bool isInFront = QGuiApplication::applicationState() == Qt::ApplicationActive;
    std::vector<player::PadState> pads;
    pads.reserve(m_open.size());
    for (const int id : m_open)
        pads.push_back(isInFront ? stateOf(id) : player::PadState{id});
    if (hadAny || !pads.empty())
        Q_EMIT read(pads);
}

} // namespace tsumiki
