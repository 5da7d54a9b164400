import { expect, test } from "vitest";
import { takeConnection } from "../../../../grader/targets/github/connection.js";

test("the token is taken out of the environment", () => {
  const environment = { GITHUB_TOKEN: " first\n", GH_TOKEN: "second", HOME: "home" };
  expect(takeConnection(environment)).toEqual({ url: "https://api.github.com", token: "first" });
  expect(environment).toEqual({ HOME: "home" });
});

test("GH_TOKEN and an Enterprise server's address serve too", () => {
  expect(
    takeConnection({ GITHUB_TOKEN: "", GH_TOKEN: "t", GITHUB_API_URL: "https://git.example.edu/api/v3/" }),
  ).toEqual({
    url: "https://git.example.edu/api/v3",
    token: "t",
  });
});

test("a missing token names the variable and the secret", () => {
  expect(() => takeConnection({})).toThrow(/GITHUB_TOKEN.*MARKING_TOKEN/);
});

test("a token that was pasted badly is refused, and not quoted", () => {
  expect(() => takeConnection({ GITHUB_TOKEN: "SECRET\nSECRET" })).toThrow(/^(?!.*SECRET).*line break/s);
});

test.for(["http://git.example.edu", "not an address"])("%s is refused as the API's address", (GITHUB_API_URL) => {
  expect(() => takeConnection({ GITHUB_TOKEN: "t", GITHUB_API_URL })).toThrow("must be an https address");
});
