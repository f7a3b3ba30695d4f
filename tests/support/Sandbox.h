#pragma once

#include <QTemporaryDir>

namespace tsumiki {

/// Keeps a test program away from the user's settings. Make it before the application.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();

private:
    QTemporaryDir m_home;
};

} // namespace tsumiki
