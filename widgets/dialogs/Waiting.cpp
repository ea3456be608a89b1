#include "widgets/dialogs/Waiting.h"

#include "core/terrain/Error.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/panels/Forms.h"

#include <QCoreApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace defilade {

using namespace std::chrono_literals;

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Waiting)
};

/// Stays up, and so keeps the window blocked, until the work has really stopped.
class ProgressDialog : public QProgressDialog {
public:
    ProgressDialog(QWidget* window, const QString& activity, Progress& progress)
        : QProgressDialog(activity, Text::tr("Cancel"), 0, 1000, window), m_progress(progress)
    {
        setWindowTitle(QCoreApplication::applicationName());
        setLabel(plainLabel(activity));
        setAutoReset(false);
        setMinimumWidth(340);
        disconnect(this, SIGNAL(canceled()), this, SLOT(cancel()));
        connect(this, &QProgressDialog::canceled, this, &ProgressDialog::reject);
    }

    void reject() override { m_progress.cancel(); }

private:
    Progress& m_progress;
};

} // namespace

bool runWaiting(QWidget* window, const QString& activity, const QString& failure,
                const std::function<void(Progress&)>& work)
{
    Progress progress;
    std::future<void> result = std::async(std::launch::async, [&] { work(progress); });
    // Quick work is over before a dialog would be worth its flicker.
    if (result.wait_for(120ms) != std::future_status::ready) {
        ProgressDialog dialog(window, activity, progress);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (result.wait_for(0ms) == std::future_status::ready)
                dialog.accept();
            else
                dialog.setValue(std::min(999, int(progress.share() * 1000)));
        });
        poll.start(25ms);
        dialog.exec();
    }
    try {
        result.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const Error& error) {
        showError(window, failure, error.message());
    } catch (const std::bad_alloc&) {
        showError(window, failure, Text::tr("There is not enough memory."));
    } catch (const std::exception& error) { // a library's; the open map must outlive it
        showError(window, failure, QString::fromUtf8(error.what()));
    }
    return false;
}

} // namespace defilade
