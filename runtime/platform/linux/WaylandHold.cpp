#include "platform/MouseHold.h"

#include <QGuiApplication>
#include <QWaylandClientExtension>

#include <pointer-constraints.h>
#include <relative-pointer.h>

namespace tsumiki {
namespace {

template<typename Proxy> using Owned = std::unique_ptr<Proxy, void (*)(Proxy*)>;

/// One of the compositor's globals, on Qt's connection. It is null where the compositor has none.
template<typename Proxy> class Global final : public QWaylandClientExtension {
public:
    Global(const wl_interface& interface, int version, void (*destroy)(Proxy*))
        : QWaylandClientExtension(version), m_interface(interface), m_proxy(nullptr, destroy)
    {
        initialize();
    }

    Proxy* get() const { return m_proxy.get(); }

    const wl_interface* extensionInterface() const override { return &m_interface; }
    void bind(wl_registry* registry, int id, int offered) override
    {
        if (!m_proxy && offered >= version())
            m_proxy.reset(static_cast<Proxy*>(wl_registry_bind(registry, id, &m_interface, version())));
    }

private:
    const wl_interface& m_interface;
    Owned<Proxy> m_proxy;
};

/// Wayland lets no program move the cursor, so this locks it and listens to the mouse itself. Qt 6.4's public API
/// gives neither its pointer nor its surfaces, but a pointer of our own is told which surface it is over.
class WaylandHold final : public MouseHold {
public:
    explicit WaylandHold(Listener onTurn) : m_onTurn(std::move(onTurn))
    {
        static const wl_seat_listener listener{[](void* self, wl_seat*, std::uint32_t devices) {
                                                   if (devices & WL_SEAT_CAPABILITY_POINTER)
                                                       static_cast<WaylandHold*>(self)->listenToPointer();
                                               },
                                               [](auto...) {}};
        if (m_seat.get() && m_constraints.get() && m_motions.get())
            wl_seat_add_listener(m_seat.get(), &listener, this);
    }

    void setHeld(bool isHeld) override
    {
        m_isHeld = isHeld;
        update();
    }

    /// Over another part of the studio, a locked mouse would go on clicking there.
    void note(const QEvent& event) override
    {
        if (event.type() == QEvent::Enter || event.type() == QEvent::MouseMove || event.type() == QEvent::Leave) {
            m_isOverWindow = event.type() != QEvent::Leave;
            update();
        }
    }

private:
    void listenToPointer()
    {
        static const wl_pointer_listener pointerListener = [] {
            wl_pointer_listener listener{};
            listener.enter = [](void* self, wl_pointer*, std::uint32_t, wl_surface* surface, auto...) {
                static_cast<WaylandHold*>(self)->enter(surface);
            };
            listener.leave = [](void* self, auto...) { static_cast<WaylandHold*>(self)->enter(nullptr); };
            listener.motion = [](auto...) {};
            listener.button = [](auto...) {};
            listener.axis = [](auto...) {};
            return listener;
        }();
        static const zwp_relative_pointer_v1_listener motionListener{[](void* self, zwp_relative_pointer_v1*,
                                                                        std::uint32_t, std::uint32_t, wl_fixed_t x,
                                                                        wl_fixed_t y, auto...) {
            if (const auto* hold = static_cast<WaylandHold*>(self); hold->m_lock)
                hold->m_onTurn({wl_fixed_to_double(x), wl_fixed_to_double(y)});
        }};
        enter(nullptr);
        m_pointer.reset(wl_seat_get_pointer(m_seat.get()));
        wl_pointer_add_listener(m_pointer.get(), &pointerListener, this);
        m_motion.reset(zwp_relative_pointer_manager_v1_get_relative_pointer(m_motions.get(), m_pointer.get()));
        zwp_relative_pointer_v1_add_listener(m_motion.get(), &motionListener, this);
    }

    void enter(wl_surface* surface)
    {
        m_surface = surface;
        m_lock.reset();
        update();
    }

    void update()
    {
        if (!m_isHeld || !m_isOverWindow || !m_surface)
            m_lock.reset();
        else if (!m_lock)
            m_lock.reset(zwp_pointer_constraints_v1_lock_pointer(m_constraints.get(), m_surface, m_pointer.get(),
                                                                 nullptr,
                                                                 ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT));
    }

    Listener m_onTurn;
    Global<wl_seat> m_seat{wl_seat_interface, WL_POINTER_RELEASE_SINCE_VERSION, wl_seat_destroy};
    Global<zwp_pointer_constraints_v1> m_constraints{zwp_pointer_constraints_v1_interface, 1,
                                                     zwp_pointer_constraints_v1_destroy};
    Global<zwp_relative_pointer_manager_v1> m_motions{zwp_relative_pointer_manager_v1_interface, 1,
                                                      zwp_relative_pointer_manager_v1_destroy};
    Owned<wl_pointer> m_pointer{nullptr, wl_pointer_release};
    Owned<zwp_relative_pointer_v1> m_motion{nullptr, zwp_relative_pointer_v1_destroy};
    Owned<zwp_locked_pointer_v1> m_lock{nullptr, zwp_locked_pointer_v1_destroy};
    wl_surface* m_surface = nullptr;
    bool m_isHeld = false;
    bool m_isOverWindow = false;
};

} // namespace

std::unique_ptr<MouseHold> makeSystemMouseHold(MouseHold::Listener onTurn)
{
    if (!QGuiApplication::platformName().startsWith("wayland"))
        return nullptr;
    return std::make_unique<WaylandHold>(std::move(onTurn));
}

void fencePointer(const QWindow*) {}

} // namespace tsumiki
