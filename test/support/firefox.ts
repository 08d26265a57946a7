import {existsSync} from 'node:fs'
import path from 'node:path'
import {launch} from 'puppeteer-core'

const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder))

/** Debian's Firefox, if it is installed. Tests that need it are skipped without it, and `npm test` says so. */
export const firefoxPath = folders.map((folder) => path.join(folder, 'firefox-esr')).find(existsSync)

// These go into the new profile before Firefox first starts, on top of Puppeteer's own.
const quiet = {
  'app.normandy.enabled': false,
  'app.shield.optoutstudies.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.crashReports.unsubmittedCheck.enabled': false,
  'browser.newtabpage.activity-stream.telemetry': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'browser.search.update': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'messaging-system.rsexperimentloader.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'telemetry.fog.test.localhost_port': -1,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  // Whatever is left finds no proxy and can look up no name. Tests reach their servers at 127.0.0.1.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5
}

/** Stands for an author's or a reader's own Firefox, over WebDriver BiDi. It never calls home. */
export function launchFirefox(preferences = {}) {
  return launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    defaultViewport: {width: 1200, height: 800},
    extraPrefsFirefox: {...quiet, ...preferences},
    // Without the second, a release build ignores `services.settings.server`.
    env: {...process.env, MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1'}
  })
}
