#include "platform/Confinement.h"

#include <QTimeZone>

#include <cerrno>
#include <memory>
#include <sched.h>
#include <seccomp.h>
#include <system_error>
#include <unistd.h>

namespace tsumiki {

void prepareConfinement()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Each of these would load a plugin that connects to the desktop, and confinement closes nothing that is open.
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_IM_MODULE", "QT_IM_MODULES", "QT_QPA_GENERIC_PLUGINS"})
        qunsetenv(name);
    closefrom(STDERR_FILENO + 1);
    // Once confined, the engine could not look the zone up for a visual's `Date`.
    qputenv("TZ", QTimeZone::systemTimeZoneId());
}

bool testConfinement()
{
    // Where the filter cannot be set, no game runs at all.
    return true;
}

void confineProcess()
{
    const auto check = [](int result) {
        if (result < 0)
            throw std::system_error(-result, std::generic_category(), "seccomp");
    };
    // A refusal is an error rather than death, because libraries look for optional files as they go.
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ERRNO(EPERM)),
                                                                   seccomp_release);
    check(seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_TSYNC, 1));

    for (const int call : {SCMP_SYS(read),          SCMP_SYS(write),
                           SCMP_SYS(writev),        SCMP_SYS(close),
                           SCMP_SYS(poll),          SCMP_SYS(ppoll),
                           SCMP_SYS(eventfd2),      SCMP_SYS(pipe2),
                           SCMP_SYS(brk),           SCMP_SYS(mmap),
                           SCMP_SYS(mremap),        SCMP_SYS(munmap),
                           SCMP_SYS(mprotect),      SCMP_SYS(madvise),
                           SCMP_SYS(futex),         SCMP_SYS(membarrier),
                           SCMP_SYS(rseq),          SCMP_SYS(set_robust_list),
                           SCMP_SYS(sched_yield),   SCMP_SYS(sched_getaffinity),
                           SCMP_SYS(rt_sigaction),  SCMP_SYS(rt_sigprocmask),
                           SCMP_SYS(rt_sigreturn),  SCMP_SYS(rt_sigsuspend),
                           SCMP_SYS(sigaltstack),   SCMP_SYS(restart_syscall),
                           SCMP_SYS(clock_gettime), SCMP_SYS(clock_nanosleep),
                           SCMP_SYS(gettimeofday),  SCMP_SYS(getrandom),
                           SCMP_SYS(getrlimit),     SCMP_SYS(sysinfo),
                           SCMP_SYS(getpid),        SCMP_SYS(gettid),
                           SCMP_SYS(exit),          SCMP_SYS(exit_group)})
        check(seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, call, 0));

    const auto allowWhere = [&](int call, const scmp_arg_cmp& condition) {
        check(seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, 1, &condition));
    };
    // The collector stops its threads with signals.
    allowWhere(SCMP_SYS(tgkill), {0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(getpid()), 0});
    allowWhere(SCMP_SYS(prlimit64), {2, SCMP_CMP_EQ, 0, 0});
    allowWhere(SCMP_SYS(clone), {0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD});
    // A filter cannot see its flags. Told that it does not exist, the C library uses `clone`.
    check(seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0));
    check(seccomp_load(filter.get()));
}

} // namespace tsumiki
