/** A club that is set up through the API. A person in it is `{ id, name, token }`. */
export class Club {
  members = [];

  constructor(url, id, token) {
    this.url = url;
    this.id = id;
    this.organiser = { name: 'Olga', token };
  }

  /** Each of `members` is a name, or a request such as `{ name, group, rating, role }`. */
  static async make(server, { members = [], ...request } = {}) {
    const body = { name: 'De Dam', organiser: 'Olga', ...request };
    const { id, token } = await call(`${server.url}/api/v1/clubs`, '', body);
    const club = new Club(server.url, id, token);
    club.organiser.id = (await club.ask('~')).you;
    for (const member of members) await club.add(member);
    return club;
  }

  /** A GET, or with a body a POST, under /api/v1. In the path, `~` stands for `/clubs/ID`. */
  ask(path, body, { token } = this.organiser) {
    return call(`${this.url}/api/v1${path.replace('~', `/clubs/${this.id}`)}`, token, body);
  }

  async add(member) {
    const request = typeof member === 'string' ? { name: member } : member;
    this.members.push({ ...request, ...(await this.ask('~/members', request)) });
    return this.members.at(-1);
  }

  /** A person's link, to a section such as `tournaments/ID`. */
  link({ token } = this.organiser, section = '') {
    return `/club/${this.id}${section && `/${section}`}#${token}`;
  }

  /** Opens that link, and waits for the club's frame. */
  async enter({ page }, person, section) {
    await page.goto(this.link(person, section));
    await page.locator('main nav').first().waitFor();
  }
}

async function call(address, token, body) {
  const response = await fetch(address, {
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${response.status} from ${address}: ${await response.text()}`);
  return response.json();
}
