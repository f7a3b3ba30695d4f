#include "desktop/render/GameView.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QApplication>

/// For the programs that open windows.
int main(int argc, char** argv)
{
    const tsumiki::Sandbox sandbox;
    tsumiki::prepareGraphics();
    const QApplication application(argc, argv);
    return tsumiki::runNamedTest();
}
