import {
  type APIApplication,
  type APIApplicationInstallParams,
  ApplicationFlags,
  ApplicationIntegrationType,
  type REST,
  Routes,
} from 'discord.js';

/** What the host has set in the developer portal. */
export interface Application {
  readonly id: string;
  readonly name: string;
  readonly readsChat: boolean;
  readonly userInstall: boolean;
  readonly privacyPolicyUrl: string | undefined;
  /** Whether servers may install the application at all. */
  readonly serverInstall: boolean;
  /** What Discord's own Add App button asks a server for. Undefined if it is not set up. */
  readonly serverInstallLink: APIApplicationInstallParams | undefined;
  /** With an interactions endpoint URL, Discord sends commands there and none to the bot. */
  readonly hasInteractionsEndpoint: boolean;
  /** Whether anyone with the link can add the bot to a server. */
  readonly isPublic: boolean;
  /** With a required code grant, no plain invite link adds the bot. */
  readonly needsCodeGrant: boolean;
}

const MESSAGE_CONTENT =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

/** Asked before login: requesting an intent that is off gets the connection closed. */
export async function fetchApplication(rest: REST): Promise<Application> {
  const app = (await rest.get(Routes.currentApplication())) as APIApplication;
  const installs = app.integration_types_config;
  return {
    id: app.id,
    name: app.name,
    readsChat: (app.flags & MESSAGE_CONTENT) !== 0,
    userInstall: !installs || ApplicationIntegrationType.UserInstall in installs,
    privacyPolicyUrl: app.privacy_policy_url ?? undefined,
    serverInstall: !installs || ApplicationIntegrationType.GuildInstall in installs,
    serverInstallLink:
      installs?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ??
      app.install_params,
    hasInteractionsEndpoint: Boolean(app.interactions_endpoint_url),
    isPublic: app.bot_public,
    needsCodeGrant: app.bot_require_code_grant,
  };
}
